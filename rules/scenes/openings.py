"""Cutting an opening in a wall, so that a door or a window can take its place."""

from collections.abc import Iterable

from rules.scenes.geometry import UNIT, Segment

NEAR = UNIT // 6  # how far off a wall a hand may draw, and still mean that wall


def _far_apart(one: Segment, other: Segment) -> bool:
    return any(
        min(one[axis], one[axis + 2]) - NEAR > max(other[axis], other[axis + 2])
        or min(other[axis], other[axis + 2]) - NEAR > max(one[axis], one[axis + 2])
        for axis in (0, 1)
    )


def cut(wall: Segment, opening: Segment) -> list[Segment]:
    """What is left of the wall. Where it ran a little to one side, a jamb joins it to the opening's end."""
    if _far_apart(wall, opening):
        return [wall]
    px, py, qx, qy = opening
    dx, dy = qx - px, qy - py
    span = dx * dx + dy * dy
    (first, ax, ay), (last, bx, by) = sorted(
        ((x - px) * dx + (y - py) * dy, x, y) for x, y in (wall[:2], wall[2:])
    )
    start, end = max(first, 0), min(last, span)
    if start >= end:
        return [wall]
    (sx, sy), (ex, ey) = (
        (ax + (bx - ax) * (at - first) // (last - first), ay + (by - ay) * (at - first) // (last - first))
        for at in (start, end)
    )
    offsets = (sx - px) * dy - (sy - py) * dx, (ex - px) * dy - (ey - py) * dx
    if max(map(abs, offsets)) ** 2 > NEAR**2 * span or 2 * abs(offsets[0] - offsets[1]) > end - start:
        return [wall]
    before = [(ax, ay, sx, sy), (sx, sy, px, py)] if first <= 0 else []
    after = [(qx, qy, ex, ey), (ex, ey, bx, by)] if last >= span else []
    return [piece for piece in before + after if piece[:2] != piece[2:]]


def cut_all(walls: Iterable[Segment], openings: Iterable[Segment]) -> list[Segment]:
    left = list(walls)
    for opening in openings:
        left = [piece for wall in left for piece in cut(wall, opening)]
    return left
