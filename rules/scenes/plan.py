"""A scene's walls and doors, indexed. It never changes, so all that is worked out from it can be kept."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import product

from rules.grid import Cell
from rules.scenes.areas import Area, area_of, box, cells_of
from rules.scenes.geometry import UNIT, Point, Segment, cell_at, centre_of, squares_under, touches
from rules.scenes.shadows import Shadows

SIGHT = 24  # cells
BLOCK = 4 * UNIT  # walls are fetched by squares of this size, nearest first
SIGHTS_KEPT = 256
_NUDGES = ((1, 2), (2, -1), (-1, -3), (-3, 2), (5, 1), (-2, 7))


class Barrier(StrEnum):
    WALL = "wall"
    WINDOW = "window"  # stops steps, not sight or shots
    LOW = "low"  # slows steps, and gives cover


Piece = tuple[Segment, Barrier, str]  # a door is a wall with a name


class Plan:
    def __init__(
        self, size: Cell, barriers: Iterable[tuple[Barrier, Segment]], doors: Mapping[str, Segment]
    ) -> None:
        self.size, self.doors = size, dict(doors)
        self.whole = box(0, 0, size[0] - 1, size[1] - 1)
        self.pieces: list[Piece] = [(segment, kind, "") for kind, segment in barriers]
        self.pieces += [(segment, Barrier.WALL, door) for door, segment in doors.items()]
        self._by_cell: dict[Cell, list[Piece]] = defaultdict(list)
        self._by_block: dict[Cell, list[Piece]] = defaultdict(list)
        for piece in self.pieces:
            for cell in squares_under(piece[0]):
                self._by_cell[cell].append(piece)
            for block in squares_under(piece[0], BLOCK) if piece[1] is Barrier.WALL else ():
                self._by_block[block].append(piece)
        centres = ((cell, centre_of(cell)) for cell in list(self._by_cell))
        self._moved = {cell: free for cell, centre in centres if (free := self.off_walls(centre)) != centre}
        self.seen_from = lru_cache(maxsize=SIGHTS_KEPT)(self._seen_from)
        self.beside = lru_cache(maxsize=None)(self._beside)

    def pieces_by(self, area: Area) -> set[Piece]:
        """The walls and doors that touch these cells."""
        return self.pieces_at(cells_of(area))

    def pieces_at(self, cells: Iterable[Cell]) -> set[Piece]:
        return {piece for cell in cells for piece in self._by_cell.get(cell, ())}

    def off_walls(self, point: Point) -> Point:
        """Standing in a wall would blind one, so a point on one is nudged to a side."""
        near = self._by_cell.get(cell_at(point), ())
        tries = ((point[0] + dx, point[1] + dy) for dx, dy in ((0, 0), *_NUDGES))
        return next((p for p in tries if not any(touches(p, p, piece[0]) for piece in near)), point)

    def centre(self, cell: Cell) -> Point:
        return self._moved.get(cell) or centre_of(cell)

    def crossed(self, start: Point, end: Point, open_doors: Collection[str] = ()) -> Iterator[Piece]:
        """What a straight line meets. A piece may come more than once."""
        for cell in squares_under((*start, *end)):
            for piece in self._by_cell.get(cell, ()):
                if piece[2] not in open_doors and touches(start, end, piece[0]):
                    yield piece

    def between_neighbours(self, one: Cell, other: Cell, open_doors: Collection[str]) -> set[Barrier]:
        near = (*self._by_cell.get(one, ()), *self._by_cell.get(other, ()))
        if not near:
            return set()
        start, end = self.centre(one), self.centre(other)
        return {
            kind for segment, kind, door in near if door not in open_doors and touches(start, end, segment)
        }

    def is_clear(self, start: Point, end: Point, open_doors: Collection[str] = ()) -> bool:
        return not any(piece[1] is Barrier.WALL for piece in self.crossed(start, end, open_doors))

    def _seen_from(self, eye: Point, reach: int, open_doors: frozenset[str]) -> Area:
        shadows, done = Shadows(eye, reach, self.size, self._moved), set[Piece]()
        column, row = eye[0] // BLOCK, eye[1] // BLOCK
        for ring in range(reach * UNIT // BLOCK + 2):
            left, top, right, bottom = (edge // BLOCK for edge in shadows.bounds())
            blocks = product(
                range(max(left, column - ring), min(right, column + ring) + 1),
                range(max(top, row - ring), min(bottom, row + ring) + 1),
            )
            on_ring = [block for block in blocks if ring in (abs(block[0] - column), abs(block[1] - row))]
            if not on_ring:
                break
            fresh = {piece for block in on_ring for piece in self._by_block.get(block, ())} - done
            done |= fresh
            shadows.cast(segment for segment, _kind, door in fresh if door not in open_doors)
        return area_of(shadows.cells())

    def _beside(self, door: str) -> Area:
        """The cells from which a door can be seen close up, and worked."""
        ax, ay, bx, by = self.doors[door]
        parts = 4 * (1 + max(abs(bx - ax), abs(by - ay)) // (2 * UNIT))
        found = set()
        for part in range(1, parts):
            x, y = ax + (bx - ax) * part // parts, ay + (by - ay) * part // parts
            column, row = cell_at((x, y))
            for cell in product(range(max(column - 1, 0), column + 2), range(max(row - 1, 0), row + 2)):
                cx, cy = self.centre(cell)
                short = x + (cx - x) // 8, y + (cy - y) // 8  # it may lie along a wall
                if max(abs(cx - x), abs(cy - y)) <= UNIT and self.is_clear((cx, cy), short, (door,)):
                    found.add(cell)
        return area_of(found) & self.whole
