"""The fallen who may be searched."""

from typing import Any

from django.db.models import QuerySet

from campaigns.memory import all_of, rows_by
from campaigns.viewer import Viewer
from characters.models import Character, Status
from characters.selectors import kept_by
from inventory.models import Loot


def _unhandled(viewer: Viewer) -> QuerySet[Character]:
    handled = Loot.objects.filter(campaign=viewer.campaign).values("body")
    npcs = kept_by(viewer).filter(is_npc=True).exclude(status=Status.PREPARED)
    return npcs.exclude(pk__in=handled).order_by("name", "tag")


def unsearched(viewer: Viewer, vitals: Any) -> list[Character]:
    """The fallen NPCs that the GM has neither searched nor left. `vitals` is the model with their health."""
    npcs = all_of(viewer, _unhandled)
    rows = rows_by(vitals, "character_id", [npc.pk for npc in npcs])
    return [npc for npc in npcs if npc.is_dead or any(row.health <= 0 for row in rows[npc.pk].all())]
