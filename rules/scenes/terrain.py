"""A plan with some of its doors open: where one can see, walk, shoot and throw."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from math import inf

from rules.grid import Cell, distance, line
from rules.scenes.areas import Area, bit
from rules.scenes.geometry import Point
from rules.scenes.plan import SIGHT, Barrier, Plan

_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
Cost = Callable[[Cell, Cell], int | None]


@dataclass(frozen=True)
class Terrain:
    plan: Plan
    open_doors: frozenset[str] = frozenset()

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.plan.size[0] and 0 <= cell[1] < self.plan.size[1]

    def seen_from(self, cell: Cell, reach: int = SIGHT) -> Area:
        """From centre to centre, whatever the light."""
        return self.plan.seen_from(self.plan.centre(cell), reach, self.open_doors) | bit(cell)

    def lit_from(self, point: Point, radius: int) -> Area:
        return self.plan.seen_from(self.plan.off_walls(point), radius, self.open_doors)

    def in_sight(self, start: Cell, end: Cell) -> bool:
        return start == end or self.plan.is_clear(
            self.plan.centre(start), self.plan.centre(end), self.open_doors
        )

    def gives_cover(self, shooter: Cell, target: Cell) -> bool:
        """The shot crosses a low wall that the target is next to."""
        (sx, sy), end = self.plan.centre(shooter), self.plan.centre(target)
        cells = max(distance(shooter, target), 1)
        last_cell = end[0] + (sx - end[0]) // cells, end[1] + (sy - end[1]) // cells
        return any(piece[1] is Barrier.LOW for piece in self.plan.crossed(last_cell, end))

    def step_cost(self, start: Cell, end: Cell, diagonal: int = 1) -> int | None:
        """Into the next cell; None if the way is shut."""
        met = self.plan.between_neighbours(start, end, self.open_doors)
        if Barrier.WALL in met or Barrier.WINDOW in met:
            return None
        return (diagonal if start[0] != end[0] and start[1] != end[1] else 1) + (Barrier.LOW in met)

    def reachable(
        self, start: Cell, steps: float, taken: Container[Cell] = (), diagonal: int = 1
    ) -> dict[Cell, int]:
        """The fewest steps to each cell within reach, going round walls and `taken` cells."""
        walk = self._spread(start, steps, taken, lambda one, other: self.step_cost(one, other, diagonal))
        return {cell: cost for cell, cost, _from in walk}

    def nearest(self, start: Cell) -> Iterator[Cell]:
        """Every cell that can be walked to, the nearest first."""
        return (cell for cell, _cost, _from in self._spread(start, inf, (), self.step_cost))

    def route(
        self, start: Cell, end: Cell, taken: Container[Cell] = (), diagonal: int = 1
    ) -> list[tuple[Cell, int]] | None:
        """A shortest way, as each cell after the start with the steps spent on reaching it."""
        came: dict[Cell, tuple[Cell, int]] = {}
        walk = self._spread(start, inf, taken, lambda one, other: self.step_cost(one, other, diagonal), end)
        for cell, cost, before in walk:
            came[cell] = before, cost
            if cell == end:
                way = []
                while cell != start:
                    way.append((cell, came[cell][1]))
                    cell = came[cell][0]
                return way[::-1]
        return None

    def blast(self, centre: Cell, radius: int, barred: Container[Cell] = ()) -> dict[Cell, int]:
        """How far a blast has travelled to each cell that it reaches. It goes round walls, not through."""

        def cost(one: Cell, other: Cell) -> int | None:
            return None if Barrier.WALL in self.plan.between_neighbours(one, other, self.open_doors) else 1

        return {cell: steps for cell, steps, _from in self._spread(centre, radius, barred, cost)}

    def flight(self, start: Cell, end: Cell) -> Cell:
        """Where something sent in a straight line stops: at `end`, or short of a wall or the edge."""
        if end in self and self.in_sight(start, end):
            return end
        for cell, following in pairwise(line(start, end)):
            if following not in self or not self.in_sight(start, following):
                return cell
        return end

    def _spread(
        self, start: Cell, most: float, taken: Container[Cell], cost_of: Cost, goal: Cell | None = None
    ) -> Iterator[tuple[Cell, int, Cell]]:
        """Cells with their cost and the cell before, cheapest first. Of equal ways, the straighter wins."""
        best, done = {start: 0}, set()
        queue: list[tuple[int, int, int, Cell, Cell]] = [(0, 0, 0, start, start)]
        while queue:
            _estimate, _aside, so_far, cell, before = heappop(queue)
            if cell in done:
                continue
            done.add(cell)
            yield cell, so_far, before
            for dx, dy in _STEPS:
                near = cell[0] + dx, cell[1] + dy
                if best.get(near, inf) <= so_far + 1 or near not in self or near in taken:
                    continue
                if (
                    (step := cost_of(cell, near))
                    and so_far + step <= most
                    and so_far + step < best.get(near, inf)
                ):
                    best[near] = cost = so_far + step
                    aim = goal or start
                    aside = (near[0] - aim[0]) ** 2 + (near[1] - aim[1]) ** 2
                    heappush(queue, (cost + (distance(near, goal) if goal else 0), aside, cost, near, cell))
