"""The fallen who may be searched."""

from typing import Any

from campaigns.memory import remembered_as_is, rows_by, rows_of
from campaigns.viewer import Viewer
from characters.models import Character, Status
from characters.selectors import kept_by
from inventory.models import Loot


@remembered_as_is
def _unhandled(viewer: Viewer) -> list[str]:
    handled = Loot.objects.filter(campaign=viewer.campaign).values("body")
    npcs = kept_by(viewer).filter(is_npc=True).exclude(status=Status.PREPARED)
    return list(npcs.exclude(pk__in=handled).order_by("name", "tag").values_list("pk", flat=True))


def _dead(characters: list[Character]) -> set[str]:
    return {each.pk for each in characters if each.is_dead}


def _is_spent(vitals: list[Any]) -> bool:
    return any(row.health <= 0 for row in vitals)


def unsearched(viewer: Viewer, vitals: Any) -> list[Character]:
    """The fallen NPCs that the GM has neither searched nor left. `vitals` is the model with their health."""
    characters = rows_of(Character, campaign_id=viewer.campaign.pk)
    dead, healths = characters.derive(_dead), rows_by(vitals, "character_id", _unhandled(viewer))
    return characters.among(key for key, rows in healths.items() if key in dead or rows.derive(_is_spent))
