"""A square grid for any game. A diagonal is as long as a side."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum
from heapq import heappop, heappush
from itertools import pairwise, product

from rules.protocol import Effort

Cell = tuple[int, int]  # column and row, from the top left


class Pace(StrEnum):
    MOVE = "move"  # for a game with only one gait


@dataclass(frozen=True)
class Gait:
    """A way to move: how far it goes, and what it takes out of a turn."""

    name: Enum
    cells: int
    takes: tuple[Effort, ...] = (Effort.MINOR,)
    diagonal: int = 1  # cells that a diagonal step uses up


def distance(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def rectangle(corner: Cell, opposite: Cell) -> set[Cell]:
    columns, rows = (range(min(pair), max(pair) + 1) for pair in zip(corner, opposite, strict=True))
    return set(product(columns, rows))


def line(start: Cell, end: Cell) -> list[Cell]:
    """The cells from one to the other, both included; the same ones in either direction."""
    steps = distance(start, end)
    if not steps:
        return [start]

    def along(axis: int, step: int) -> int:
        return (2 * (start[axis] * (steps - step) + end[axis] * step) + steps) // (2 * steps)

    return [(along(0, step), along(1, step)) for step in range(steps + 1)]


@dataclass(frozen=True)
class Ground:
    width: int
    height: int
    walls: frozenset[Cell] = frozenset()

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def can_step(self, start: Cell, end: Cell) -> bool:
        """Into the next cell. Two walls that touch at a corner leave no gap."""
        squeezed = (start[0], end[1]) in self.walls and (end[0], start[1]) in self.walls
        return end in self and end not in self.walls and not squeezed

    def reachable(
        self, start: Cell, steps: int, taken: Container[Cell] = (), diagonal: int = 1
    ) -> dict[Cell, int]:
        """The fewest steps to each cell within reach, going round walls and `taken` cells."""
        found, queue = {start: 0}, [(0, start)]
        while queue:
            so_far, cell = heappop(queue)
            for near in _around(cell):
                cost = so_far + (diagonal if near[0] != cell[0] and near[1] != cell[1] else 1)
                if cost < found.get(near, steps + 1) and near not in taken and self.can_step(cell, near):
                    found[near] = cost
                    heappush(queue, (cost, near))
        return found

    def blast(self, centre: Cell, radius: int) -> dict[Cell, int]:
        """How far a blast has travelled to each cell that it reaches. It goes round walls, not through."""
        return self.reachable(centre, radius)

    def flight(self, start: Cell, end: Cell) -> Cell:
        """Where something sent in a straight line stops: at `end`, or short of a wall or the edge."""
        for cell, following in pairwise(line(start, end)):
            if not self.can_step(cell, following):
                return cell
        return end

    def in_sight(self, start: Cell, end: Cell) -> bool:
        return self.flight(start, end) == end


def _around(cell: Cell) -> Iterator[Cell]:
    return product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))
