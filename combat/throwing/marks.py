"""Where a throw comes down, drawn for one viewer."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rules.grid import Cell
from scenes.sight.view import View

MARGIN = 2  # cells shown round a blast


@dataclass(frozen=True)
class Mark:
    area: str
    cell: Cell
    aim: Cell | None = None


def outline(cells: Iterable[Cell]) -> str:
    """An SVG path that fills these cells, with one rectangle for each run along a row."""
    ordered = sorted((y, x) for x, y in cells)
    runs = (list(run) for _key, run in groupby(enumerate(ordered), lambda c: (c[1][0], c[1][1] - c[0])))
    return "".join(f"M{run[0][1][1]} {run[0][1][0]}h{len(run)}v1h-{len(run)}z" for run in runs)


def mark(view: View, cell: Cell, radius: int, aim: Cell | None = None) -> Mark:
    return Mark(outline(view.blast(cell, radius)), cell, aim)


def preview(view: View, start: Cell, cell: Cell, radius: int) -> dict[str, Any]:
    """For `combat/throw_preview.html`."""
    half, (x, y) = radius + MARGIN, cell
    return {
        "window": f"{x - 2 * half} {y - half} {4 * half + 1} {2 * half + 1}",
        "marks": [mark(view, cell, radius)],
        "blocked": view.stops(start, cell),
    }
