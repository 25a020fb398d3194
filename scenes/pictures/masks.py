"""Which parts of a cell are shown. A wall may run through it, with another room on the far side.

A cell is FINE × FINE specks, each probed just inside its corners. `Probes` has a bit a probe, row by row.
"""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from rules.grid import Cell
from rules.scenes.geometry import UNIT, Point, Segment
from rules.scenes.plan import Barrier, Plan

Probes = int
FINE = 8
SIDE = 2 * FINE
OFFSETS = tuple(at for edge in range(0, UNIT, UNIT // FINE) for at in (edge + 1, edge + UNIT // FINE - 1))
ALL: Probes = (1 << SIDE * SIDE) - 1
_FIRST_CORNERS = sum(1 << row * SIDE + column for row, column in product(range(0, SIDE, 2), repeat=2))


def _shadow(eye: Point, wall: Segment) -> Probes:
    """Both are measured from the cell's corner. A shadow is where three half-planes meet."""
    ax, ay, bx, by = wall[0] - eye[0], wall[1] - eye[1], wall[2] - eye[0], wall[3] - eye[1]
    turn = ax * by - ay * bx
    if turn == 0:  # edge on
        return 0
    if turn < 0:
        ax, ay, bx, by, turn = bx, by, ax, ay, -turn
    halves, struck = ((-ay, ax, 0), (by, -bx, 0), (by - ay, ax - bx, -turn)), 0
    for row, y in enumerate(OFFSETS):
        first, last = 0, SIDE
        for per_x, per_y, constant in halves:
            rest = per_y * (y - eye[1]) + constant
            if per_x > 0:
                first = max(first, bisect_left(OFFSETS, eye[0] - rest // per_x))
            elif per_x < 0:
                last = min(last, bisect_right(OFFSETS, eye[0] + rest // -per_x))
            elif rest < 0:
                last = 0
            if first >= last:
                break
        else:
            struck |= (1 << last) - (1 << first) << row * SIDE
    return struck


@lru_cache(maxsize=2**15)
def _seen(plan: Plan, open_doors: frozenset[str], start: Cell, cell: Cell) -> Probes:
    """From the centre of the cell itself, or of a neighbour."""
    left, top, (x, y), seen = cell[0] * UNIT, cell[1] * UNIT, plan.centre(start), ALL
    for (ax, ay, bx, by), kind, door in plan.pieces_at(product({start[0], cell[0]}, {start[1], cell[1]})):
        if seen and kind is Barrier.WALL and door not in open_doors:
            seen &= ~_shadow((x - left, y - top), (ax - left, ay - top, bx - left, by - top))
    return seen


@dataclass(frozen=True)
class Knowledge:
    """What a viewer knows of a patch of ground."""

    plan: Plan
    open_doors: frozenset[str]
    known: frozenset[Cell]
    barred: frozenset[Cell]  # hidden by the GM's brush
    by_sight: bool  # otherwise walls hide nothing, and cells are shown whole

    def shown(self, cell: Cell) -> Probes:
        """What its centre sees, if it is known; and of the rest, what a known neighbour's centre sees."""
        (x, y), (width, height), is_known = cell, self.plan.size, cell in self.known
        if not self.by_sight or not (
            is_known or (0 <= x < width and 0 <= y < height and cell not in self.barred)
        ):
            return ALL * is_known
        near = self.known.intersection(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
        if not near:
            return 0
        own = _seen(self.plan, self.open_doors, cell, cell)
        unseen = ALL & ~own
        for other in near - {cell}:
            unseen &= ~_seen(self.plan, self.open_doors, other, cell) if unseen else 0
        return ALL & ~unseen & (ALL if is_known else ~own)


def whole_specks(probes: Probes) -> Probes:
    """A speck that a wall cuts is shown only once both its sides are."""
    firsts = probes & probes >> 1 & probes >> SIDE & probes >> SIDE + 1 & _FIRST_CORNERS
    return firsts * (3 | 3 << SIDE)
