"""What Horror adds to the table's panel of loot. It has no tables of finds: the GM stocks them by hand."""

from typing import Any

from django.db.models import Q, QuerySet

from campaigns.viewer import Viewer
from characters.bodies import unsearched
from characters.models import Character


def bodies(viewer: Viewer) -> QuerySet[Character]:
    return unsearched(viewer, Q(horror_vitals__health__lte=0))


def table_context(viewer: Viewer) -> dict[str, Any]:
    return {"unrolled": True, "bodies": bodies(viewer) if viewer.is_gm else ()}
