"""Where a route meets a round area, and the way round it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, cos, floor, pi, sin, sqrt, tau

from rules.travel import TALLEST, WIDTH, Milestone, Point

LEAST_RADIUS = WIDTH // 400  # a pin with no radius still covers some ground
_STEP = pi / 6


def _chord(a: Milestone, b: Milestone, centre: Point, radius: int) -> tuple[float, float] | None:
    """The shares of the way from `a` to `b` at which their line goes in and comes out."""
    dx, dy, ox, oy = b.x - a.x, b.y - a.y, a.x - centre[0], a.y - centre[1]
    square, half = dx * dx + dy * dy, dx * ox + dy * oy
    reach = half * half - square * (ox * ox + oy * oy - radius * radius)
    return ((-half - sqrt(reach)) / square, (-half + sqrt(reach)) / square) if reach > 0 else None


def entries(milestones: Sequence[Milestone], centre: Point, radius: int) -> Iterator[int]:
    """The seconds at which the route comes to the edge from outside."""
    for a, b in pairwise(milestones):
        if (chord := _chord(a, b, centre, radius)) and 0 <= chord[0] < 1:
            yield a.seconds + floor(chord[0] * (b.seconds - a.seconds))


def way_out(milestones: Sequence[Milestone], centre: Point, radius: int, after: int) -> int | None:
    """The second at which the route next comes out; None if it ends inside."""
    for a, b in pairwise(milestones):
        if (chord := _chord(a, b, centre, radius)) and 0 < chord[1] <= 1:
            second = a.seconds + ceil(chord[1] * (b.seconds - a.seconds))
            if second > after:
                return second
    return None


def skirt(start: Point, end: Point, centre: Point, radius: int) -> list[Point]:
    """From one point of the edge to another, the shorter way round and just outside."""
    first, last = (atan2(y - centre[1], x - centre[0]) for x, y in (start, end))
    turn = (last - first + pi) % tau - pi
    steps = max(1, ceil(abs(turn) / _STEP))
    far = radius / cos(turn / steps / 2) + 1
    angles = (first + turn * (step + 0.5) / steps for step in range(steps))
    corners = ((round(centre[0] + far * cos(at)), round(centre[1] + far * sin(at))) for at in angles)
    return [start, *((min(max(x, 0), WIDTH), min(max(y, 0), TALLEST)) for x, y in corners), end]
