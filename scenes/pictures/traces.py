"""Walls as rows of dots, so that one is drawn only as far as it has been seen.

The dots lie on a fixed lattice, and so do not tell where a segment or a secret door begins.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from rules.grid import Cell
from rules.scenes.geometry import UNIT, Segment, touches
from rules.scenes.plan import Barrier, Plan
from scenes.pictures.masks import OFFSETS, SIDE, Probes

STEP = 16
Dot = tuple[str, int, int]  # a `Barrier`'s value, and where
_OFFSETS = (OFFSETS[-1] - UNIT, *OFFSETS, OFFSETS[0] + UNIT)  # with the next cells' nearest probes


def along(segment: Segment, cell: Cell | None = None) -> Iterator[tuple[float, float]]:
    """All its dots, or those in one cell."""
    steep = abs(segment[3] - segment[1]) > abs(segment[2] - segment[0])
    order = -1 if steep else 1
    (a, low), (b, high) = sorted((segment[:2][::order], segment[2:][::order]))
    column, row = cell[::order] if cell else (0, 0)
    first, last = (max(a, column * UNIT), min(b, (column + 1) * UNIT)) if cell else (a, b)
    for main in range(first + (STEP // 2 - first) % STEP, last, STEP):
        aside = (low * (b - a) + (high - low) * (main - a)) / (b - a)
        if cell is None or aside // UNIT == row:
            yield (aside, main) if steep else (main, aside)


def _beside(at: float) -> Iterator[tuple[int, int, int]]:
    """The probes on either side along one axis: each one's cell, its place in the cell, and where it is."""
    cell, within = int(at // UNIT), at % UNIT
    for index in (bisect_left(_OFFSETS, within) - 1, bisect_right(_OFFSETS, within)):
        yield cell + (index - 1) // SIDE, (index - 1) % SIDE, cell * UNIT + _OFFSETS[index]


@lru_cache(maxsize=2**11)
def dots_in(plan: Plan, secret: frozenset[str], cell: Cell, by_sight: bool) -> list[tuple[Dot, Cell, Probes]]:
    """Each dot, with the probes round it that no other wall parts from it. An ordinary door has none."""
    pieces, found = plan.pieces_at([cell]), []
    walls = [segment for segment, kind, _door in pieces if by_sight and kind is Barrier.WALL]
    for segment, kind, door in pieces:
        others = [wall for wall in walls if wall != segment]
        for x, y in along(segment, cell) if not door or door in secret else ():
            probes: dict[Cell, Probes] = {}
            for (column, i, px), (row, j, py) in product(_beside(x), _beside(y)):
                short = x + (px - x) / 64, y + (py - y) / 64
                if not any(touches((px, py), short, wall) for wall in others):  # type: ignore[arg-type]
                    probes[column, row] = probes.get((column, row), 0) | 1 << j * SIDE + i
            found += [((kind.value, int(x), int(y)), *pair) for pair in probes.items()]
    return found


def all_dots(plan: Plan, secret: frozenset[str]) -> Iterator[Dot]:
    drawn = (piece for piece in plan.pieces if not piece[2] or piece[2] in secret)
    return ((kind.value, int(x), int(y)) for segment, kind, _door in drawn for x, y in along(segment))
