"""Which cells a point sees. They are sorted by angle, and each wall strikes out those behind it.

Angles only pick the candidates. Whole numbers decide.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import atan2, pi
from operator import itemgetter

from rules.grid import Cell
from rules.scenes.geometry import UNIT, Point, Segment, cell_at, centre_of, touches

Target = tuple[float, int, int, int, int]  # its angle, and where it lies from the eye: in units, and in cells
SLACK = 1e-9


@lru_cache(maxsize=64)
def _fan(offset: Point, reach: int) -> list[Target]:
    """Cell centres round an eye that is `offset` from the centre of its own."""
    steps = range(-reach, reach + 1)
    points = ((dx * UNIT - offset[0], dy * UNIT - offset[1], dx, dy) for dx in steps for dy in steps)
    return sorted((atan2(y, x), x, y, dx, dy) for x, y, dx, dy in points)


class Shadows:
    def __init__(self, eye: Point, reach: int, size: Cell, moved: Mapping[Cell, Point]) -> None:
        """`moved` are the cells whose centre has been nudged off a wall."""
        self.eye, self.cell = eye, cell_at(eye)
        (cx, cy), middle = self.cell, centre_of(self.cell)
        left, top, right, bottom = -cx, -cy, size[0] - cx, size[1] - cy
        fan = _fan((eye[0] - middle[0], eye[1] - middle[1]), reach)
        self.lit = [t for t in fan if left <= t[3] < right and top <= t[4] < bottom]
        if near := {(x - cx, y - cy): point for (x, y), point in moved.items()}:
            self.lit = sorted(self._at(t[3:], near[t[3:]]) if t[3:] in near else t for t in self.lit)

    def _at(self, away: Cell, point: Point) -> Target:
        x, y = point[0] - self.eye[0], point[1] - self.eye[1]
        return atan2(y, x), x, y, *away

    def cells(self) -> list[Cell]:
        """Those that are still in sight."""
        cx, cy = self.cell
        return [(cx + t[3], cy + t[4]) for t in self.lit]

    def bounds(self) -> Segment:
        """A box round the eye and all that is still in sight: no wall outside it matters."""
        xs, ys = ({0, *map(itemgetter(axis), self.lit)} for axis in (1, 2))
        return self.eye[0] + min(xs), self.eye[1] + min(ys), self.eye[0] + max(xs), self.eye[1] + max(ys)

    def cast(self, walls: Iterable[Segment]) -> None:
        (ox, oy), lit = self.eye, self.lit
        for ax, ay, bx, by in walls:
            ax, ay, bx, by = ax - ox, ay - oy, bx - ox, by - oy
            turn = ax * by - ay * bx
            if turn == 0:  # edge on
                lit[:] = [t for t in lit if not touches((0, 0), (t[1], t[2]), (ax, ay, bx, by))]
                continue
            if turn < 0:
                ax, ay, bx, by, turn = bx, by, ax, ay, -turn
            first, last, ex, ey = atan2(ay, ax), atan2(by, bx), bx - ax, by - ay
            for low, high in ((first, last),) if first <= last else ((first, pi), (-pi, last)):
                start = bisect_left(lit, (low - SLACK,))
                end = bisect_right(lit, (high + SLACK,), start)
                if start < end:
                    lit[start:end] = [
                        t
                        for t in lit[start:end]
                        if ey * t[1] - ex * t[2] < turn or ax * t[2] < ay * t[1] or t[1] * by < t[2] * bx
                    ]
