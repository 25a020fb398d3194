"""Finding hazards from afar, and strewing a field with them."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, RandomDice
from rules.grid import Cell, line
from rules.scenes.areas import Area, area_of, around, bit, box, holds
from rules.scenes.terrain import Terrain

FIELD = (13, 16)  # its width and depth
VERGE = 3  # rows at the near edge with nothing in them, so that nobody arrives next to a hazard
FAR_ROWS = 2
LAYOUTS = 1_000_000
_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


class FieldWhy(StrEnum):
    LAYOUT = "field_layout"


def path_of_bolt(terrain: Terrain, start: Cell, aim: Cell, reach: int, anomalies: Area) -> list[Cell]:
    """From the thrower's cell to where it falls: in the first anomaly, short of a wall, or spent."""
    path = [start]
    for cell in line(start, aim)[1 : reach + 1]:
        if not terrain.in_sight(start, cell):
            break
        path.append(cell)
        if holds(anomalies, cell):
            break
    return path


def nearest_within(area: Area, cell: Cell, reach: int) -> int | None:
    """In cells, through walls."""
    return next((cells for cells in range(reach + 1) if area & around(cell, cells)), None)


@dataclass(frozen=True)
class Field:
    size: Cell
    entrance: Cell
    far_side: Area
    patches: list[Area]


def _way_through(dice: Dice) -> Area:
    """It winds from edge to edge by straight steps, so it holds however diagonals are counted."""
    (width, depth), cells = FIELD, []
    x = dice.roll(width, FieldWhy.LAYOUT) - 1
    for y in range(depth):
        turn = min(max(x + dice.roll(5, FieldWhy.LAYOUT) - 3, 0), width - 1)
        cells += line((x, y), (turn, y))
        x = turn
    return area_of(cells)


def lay_field(threat: int, dice: Dice) -> Field:
    """Patches of one to four cells, more for a higher threat, off a way that is left clear.

    One die picks the whole layout.
    """
    strew, (width, depth) = RandomDice(dice.roll(LAYOUTS, FieldWhy.LAYOUT)), FIELD
    free = box(0, FAR_ROWS, width - 1, depth - VERGE - 1) & ~_way_through(strew)
    patches: list[Area] = []
    ahead = [(width // 2, y) for y in range(depth) if holds(free, (width // 2, y))]
    while len(patches) < 12 + 2 * threat:  # even at threat 5 they cannot use up the free cells
        cell, patch = (strew.roll(width, FieldWhy.LAYOUT) - 1, strew.roll(depth, FieldWhy.LAYOUT) - 1), 0
        if ahead and not patches:  # walking straight on is no way through
            cell = ahead[strew.roll(len(ahead), FieldWhy.LAYOUT) - 1]
        for _ in range(1 + strew.roll(3, FieldWhy.LAYOUT)):
            if not holds(free, cell):
                break
            dx, dy = _SIDES[strew.roll(4, FieldWhy.LAYOUT) - 1]
            patch, cell = patch | bit(cell), (cell[0] + dx, cell[1] + dy)
        if patch:
            patches.append(patch)
            free &= ~patch
    return Field(FIELD, (width // 2, depth - 1), box(0, 0, width - 1, 0), patches)
