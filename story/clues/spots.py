"""Clues as they lie in a scene: its marks, its buttons and the editor's tool."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from characters.figure import Figure
from rules.scenes.areas import bit
from scenes.preparing.tools import Tool
from scenes.sight.stage import Mark
from scenes.sight.view import View
from scenes.table.offers import Offer, Spot
from story.clues.models import Clue, ClueSpot
from story.clues.selectors import players_of, unfiltered_findings

CLUE = "clue"
TOOL = Tool(CLUE, _("A clue"), "finger-print", _("Tap the cell where a clue lies."), "new-spot", "edit-spot")
UNLABELLED = _("Something worth a look")


def unfound_in(scene_id: str) -> list[ClueSpot]:
    """Hidden ones too."""
    spots = rows_of(ClueSpot, scene_id=scene_id).all()
    return [spot for spot in spots if spot.clue_id not in unfiltered_findings(spot.campaign_id)]


def marks_of(scene_id: str) -> Iterator[Mark]:
    """The clue's name is a note for the GM."""
    for spot in unfound_in(scene_id):
        if spot.on_a_cell:
            [clue] = rows_of(Clue, campaign_id=spot.campaign_id).among([spot.clue_id])
            if spot.way == ClueSpot.Way.OPEN:
                yield Mark(spot.pk, CLUE, bit(spot.cell), spot.label or UNLABELLED, True, clue.name)
            else:
                yield Mark(spot.pk, CLUE, bit(spot.cell), clue.name, False, spot.get_way_display())


def at_a_spot(tapped: Spot) -> Iterator[Offer]:
    viewer, slug = tapped.viewer, tapped.viewer.campaign.slug
    for mark in (mark for mark in tapped.marks if mark.kind == CLUE):
        if viewer.is_gm:
            [spot] = rows_of(ClueSpot, scene_id=tapped.view.stage.scene.id).among([mark.id])
            url = reverse("give-clue", args=[slug, spot.clue_id])
            yield Offer(_("Reveal to everyone"), url, icon="finger-print", primary=True)
            for user_id, name in players_of(viewer).items():
                yield Offer(name, f"{url}?to={user_id}", icon="user")
        elif tapped.actor:
            url = reverse("examine-clue", args=[slug, tapped.actor.pk, mark.id])
            yield Offer(_("Take a closer look"), url, icon="finger-print", near=True, primary=True)


def for_the_actor(viewer: Viewer, view: View, figure: Figure) -> Iterator[Offer]:
    """Those in plain sight that have no cell to tap."""
    for spot in () if figure.is_down else unfound_in(view.stage.scene.id):
        if spot.way == ClueSpot.Way.OPEN and not spot.on_a_cell:
            url = viewer.address("examine-clue", figure.pk, spot.pk)
            yield Offer(spot.label or UNLABELLED, url, icon="finger-print")
