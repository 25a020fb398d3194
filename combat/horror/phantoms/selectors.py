"""Offering the GM a phantom."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import phrase
from characters.horror.figure import HorrorFigure
from characters.prompts import Answer, Prompt
from scenes.searching.selectors import has_tried
from scenes.sight.loading import stage_under
from scenes.table.offers import Offer, Spot


def stage_reached(figure: HorrorFigure) -> str:
    """What the offer is made once for, in each scene."""
    return f"phantom {figure.stage(for_gm=True)}"


def on_madness(viewer: Viewer, figure: HorrorFigure) -> Prompt | None:
    """A stage that is still secret counts too: a phantom does not give it away."""
    stage = stage_under(viewer.campaign.pk, figure.pk) if figure.stage(for_gm=True) else None
    if not stage or not stage.scene.has_grid or has_tried(stage.scene.id, figure.pk, stage_reached(figure)):
        return None
    slug = viewer.campaign.slug
    answers = [
        Answer(
            _("Show a phantom"),
            f"{reverse('horror-phantom', args=[slug])}?for={figure.pk}",
            opens_dialog=True,
        ),
        Answer(_("Not this time"), reverse("horror-spare-phantom", args=[slug, figure.pk])),
    ]
    text = _("%(who)s, at stage of madness %(stage)s, may see what is not there")
    return Prompt(
        f"phantom-{figure.pk}", phrase(text, who=figure, stage=figure.stage(for_gm=True)), answers, False
    )


def at_a_spot(spot: Spot) -> Iterator[Offer]:
    campaign = spot.viewer.campaign
    if not spot.viewer.is_gm or campaign.system != "horror" or spot.door_id:
        return
    for piece in spot.pieces:
        if piece.phantom_of:
            yield Offer(
                _("Dispel the phantom"),
                reverse("horror-dispel", args=[campaign.slug, piece.id]),
                icon="sparkles",
            )
    if not spot.pieces and spot.view.stage.party:
        where = f"?scene={spot.view.stage.scene.id}&cells={spot.cell[0]},{spot.cell[1]}"
        yield Offer(
            _("Show a phantom"), reverse("horror-phantom", args=[campaign.slug]) + where, "get", "sparkles"
        )
