"""What Horror adds to the table's panel of loot. It has no tables of finds: the GM stocks them by hand."""

from typing import Any

from campaigns.viewer import Viewer
from characters.fallen import unsearched
from characters.horror.models import HorrorVitals
from characters.models import Character


def bodies(viewer: Viewer) -> list[Character]:
    return unsearched(viewer, HorrorVitals)


def table_context(viewer: Viewer) -> dict[str, Any]:
    return {"bodies": bodies(viewer) if viewer.is_gm else ()}
