"""Points and segments in whole numbers, 256 to a cell, so that every test is exact."""

from collections.abc import Iterator

from rules.grid import Cell

UNIT = 256
Point = tuple[int, int]
Segment = tuple[int, int, int, int]


def centre_of(cell: Cell) -> Point:
    return cell[0] * UNIT + UNIT // 2, cell[1] * UNIT + UNIT // 2


def cell_at(point: Point) -> Cell:
    return point[0] // UNIT, point[1] // UNIT


def touches(start: Point, end: Point, segment: Segment) -> bool:
    """Even at one point: a line through the corner where two walls meet must not slip between them."""
    (px, py), (qx, qy), (ax, ay, bx, by) = start, end, segment
    dx, dy, ex, ey = qx - px, qy - py, bx - ax, by - ay
    a, b = dx * (ay - py) - dy * (ax - px), dx * (by - py) - dy * (bx - px)
    if a * b > 0:
        return False
    p, q = ex * (py - ay) - ey * (px - ax), ex * (qy - ay) - ey * (qx - ax)
    if p * q > 0:
        return False
    if a or b or p or q:
        return True
    across = min(px, qx) <= max(ax, bx) and min(ax, bx) <= max(px, qx)
    return across and min(py, qy) <= max(ay, by) and min(ay, by) <= max(py, qy)


def squares_under(segment: Segment, size: int = UNIT) -> Iterator[Cell]:
    """Every square of this size that it touches, edges included, and perhaps a neighbour."""
    ax, ay, bx, by = segment if segment[0] <= segment[2] else (*segment[2:], *segment[:2])
    for column in range((ax - 1) // size, bx // size + 1):
        ends = [ay, by]
        if ax != bx:
            ends = [
                ay + (by - ay) * (min(max(x, ax), bx) - ax) // (bx - ax)
                for x in (column * size, (column + 1) * size)
            ]
        for row in range((min(ends) - 1) // size, (max(ends) + 1) // size + 1):
            yield column, row


def in_cells(segment: Segment) -> tuple[float, float, float, float]:
    return segment[0] / UNIT, segment[1] / UNIT, segment[2] / UNIT, segment[3] / UNIT
