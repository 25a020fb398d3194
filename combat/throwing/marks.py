"""Where a throw comes down, drawn for one viewer."""

from dataclasses import dataclass
from typing import Any

from campaigns.viewer import Viewer
from rules.grid import Cell
from rules.scenes.areas import area_of
from scenes.sight.view import View
from scenes.table.drawing import drawing_of, outline

MARGIN = 2  # cells shown round a blast


@dataclass(frozen=True)
class Mark:
    area: str
    cell: Cell
    aim: Cell | None = None


def mark(view: View, cell: Cell, radius: int, aim: Cell | None = None) -> Mark:
    return Mark(outline(area_of(view.blast(cell, radius))), cell, aim)


def preview(viewer: Viewer, view: View, start: Cell, cell: Cell, radius: int) -> dict[str, Any]:
    """For `combat/throw_preview.html`."""
    half, (x, y) = radius + MARGIN, cell
    return {
        "drawing": drawing_of(viewer, view),
        "window": f"{x - 2 * half} {y - half} {4 * half + 1} {2 * half + 1}",
        "marks": [mark(view, cell, radius)],
        "blocked": view.stops(start, cell),
    }
