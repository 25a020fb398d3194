"""The fallen who may be searched."""

from django.db.models import Q, QuerySet

from campaigns.viewer import Viewer
from characters.models import Character, Status
from characters.selectors import kept_by
from inventory.models import Loot


def unsearched(viewer: Viewer, down: Q) -> QuerySet[Character]:
    """The NPCs, dead or `down`, that the GM has neither searched nor left."""
    handled = Loot.objects.filter(campaign=viewer.campaign).values("body")
    fallen = kept_by(viewer).filter(Q(status=Status.DEAD) | down, is_npc=True)
    return fallen.exclude(pk__in=handled).order_by("name", "tag")
