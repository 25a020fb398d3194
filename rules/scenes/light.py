"""What light lets a character see."""

from enum import StrEnum

from rules.grid import Cell
from rules.scenes.areas import Area, around
from rules.scenes.terrain import Terrain

NIGHT_SIGHT = 12  # cells
ELECTRIC_TORCH = 8  # the radius of one whose catalogue row gives none


class Daylight(StrEnum):
    DAY = "day"
    DUSK = "dusk"  # everything in sight is seen, but an unlit target is harder to hit
    DARK = "dark"


def visible(
    terrain: Terrain, cell: Cell, daylight: Daylight, lit: Area, *, sight: int, unlit_sight: int = 0
) -> Area:
    in_sight = terrain.seen_from(cell, sight)
    return in_sight & (lit | around(cell, max(unlit_sight, 1))) if daylight == Daylight.DARK else in_sight
