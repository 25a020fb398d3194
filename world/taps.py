"""The GM's buttons beside a `[[link]]` to a quest, or to something that is still hidden from the players."""

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.memory import remembered_for_all, rows_of
from campaigns.viewer import Viewer
from campaigns.writing.taps import Tap
from world.models import Faction, Place, Quest, Road, Territory, Trader

Hideable = type[Faction | Place | Road | Territory | Trader]


def quest_tap(viewer: Viewer, target_id: str) -> Tap | None:
    slug = viewer.campaign.slug
    for quest in rows_of(Quest, campaign_id=viewer.campaign.pk).among([target_id]) if viewer.is_gm else ():
        if quest.status == Quest.Status.HIDDEN:
            return Tap(_("Offer"), reverse("mark-quest", args=[slug, quest.pk, Quest.Status.OFFERED]))
        if not quest.is_closed:
            return Tap(_("Finish and pay"), reverse("pay-quest", args=[slug, quest.pk]), "get")
    return None


@remembered_for_all
def _hidden(campaign_id: int, model: Hideable) -> frozenset[str]:
    return frozenset(model.objects.filter(campaign=campaign_id, hidden=True).values_list("pk", flat=True))


def hidden_tap(viewer: Viewer, target_id: str) -> Tap | None:
    on_the_map = _("Put on the map"), "map-discover"
    kinds: dict[Hideable, tuple[str, str]] = {
        Place: on_the_map,
        Road: on_the_map,
        Territory: on_the_map,
        Faction: (_("Make known"), "reveal-faction"),
        Trader: (_("Open for trade"), "reveal-trader"),
    }
    for model, (word, route) in kinds.items() if viewer.is_gm else ():
        if target_id in _hidden(viewer.campaign.pk, model):
            return Tap(word, viewer.address(route, target_id))
    return None
