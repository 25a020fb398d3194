"""The grid, drawn for one viewer."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from characters.figure import Figure
from characters.selectors import Card
from combat.grid.board import Board, Sight
from combat.selectors import FightView
from rules.grid import Cell, Gait, Ground

CELL_PIXELS = 40


@dataclass(frozen=True)
class Piece:
    card: Card
    x: int
    y: int
    current: bool

    @property
    def mark(self) -> str:
        """What fits on a token: "Ga" for Galka, "B2" for Bandit 2."""
        first, *rest = self.card.name.split() or [""]
        return first[:1] + (rest[-1][: 2 if rest[-1].isdigit() else 1] if rest else first[1:2])


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    background: str  # its version; empty when there is none
    walls: str
    fog: str
    pieces: list[Piece]

    @property
    def pixels(self) -> tuple[int, int]:
        return self.width * CELL_PIXELS, self.height * CELL_PIXELS

    @property
    def lines(self) -> str:
        columns = (f"M{x} 0v{self.height}" for x in range(self.width + 1))
        return "".join([*columns, *(f"M0 {y}h{self.width}" for y in range(self.height + 1))])


def outline(cells: Iterable[Cell]) -> str:
    """An SVG path that fills these cells, with one rectangle for each run along a row."""
    ordered = sorted((y, x) for x, y in cells)
    runs = (list(run) for _key, run in groupby(enumerate(ordered), lambda c: (c[1][0], c[1][1] - c[0])))
    return "".join(f"M{run[0][1][1]} {run[0][1][0]}h{len(run)}v1h-{len(run)}z" for run in runs)


def background_version(board: Board, sight: Sight) -> str:
    grid = board.grid
    if grid.background is None:
        return ""
    state = f"{grid.background.file} {grid.width} {grid.height} {outline(sight.unknown)}"
    return hashlib.sha256(state.encode()).hexdigest()[:20]


def drawing(board: Board, sight: Sight, fight: FightView) -> Drawing:
    pieces = [
        Piece(r.card, *sight.cells[r.card.id], r.current) for r in fight.rows if r.card.id in sight.cells
    ]
    return Drawing(
        width=board.grid.width,
        height=board.grid.height,
        background=background_version(board, sight),
        walls=outline(sight.ground.walls),
        fog=outline(board.fog),
        pieces=sorted(pieces, key=lambda piece: (not piece.card.down, piece.current)),  # the last is on top
    )


@lru_cache(maxsize=500)
def _reach(ground: Ground, start: Cell, gait: Gait, taken: frozenset[Cell]) -> str:
    return outline(ground.reachable(start, gait.cells, taken, gait.diagonal).keys() - {start})


def grid_context(board: Board, sight: Sight, fight: FightView, actor: Figure | None) -> dict[str, Any]:
    context: dict[str, Any] = {"grid": drawing(board, sight, fight)}
    row = fight.row_of(actor.pk) if actor and actor.pk in sight.cells else None
    if actor and row:
        gaits = actor.gaits()
        open_ = [gait for gait in gaits if row.current and row.left.issuperset(gait.takes)]
        reaches = [(g, _reach(sight.ground, sight.cells[actor.pk], g, sight.impassable)) for g in open_]
        context |= {"reaches": reaches, "usual_gait": gaits[0].name.value}
    return context
