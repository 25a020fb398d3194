"""Routes across the global map, for any game.

The map is WIDTH units wide whatever its picture and scale, so changing either moves nothing on it.
Lengths are square roots, so they are kept in whole thousandths of a unit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import combinations, pairwise
from math import isqrt
from typing import NamedTuple

WIDTH = 10_000
TALLEST = 8 * WIDTH
_FINE = 1000
_SHORTCUT = WIDTH // 20

Point = tuple[int, int]
Line = Sequence[Point]
_Box = tuple[int, int, int, int]  # left, top, right, bottom
_Spot = tuple[int, Point]  # on a road: the index of its segment, and the point


@dataclass(frozen=True)
class Pace:
    road: int  # km/h
    rough: int


class Milestone(NamedTuple):
    x: int
    y: int
    metres: int  # from the start
    seconds: int


@dataclass(frozen=True)
class Route:
    milestones: list[Milestone]
    stops: list[Milestone]  # one for each point asked for
    road_metres: int

    @property
    def end(self) -> Milestone:
        return self.milestones[-1]

    @property
    def rough_metres(self) -> int:
        return self.end.metres - self.road_metres


def _length(a: Point, b: Point) -> int:
    return isqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) * _FINE**2)


def distance(a: Point, b: Point) -> int:
    return _length(a, b) // _FINE


def encloses(outline: Line, point: Point) -> bool:
    """Whether a ray from the point crosses the closed outline an odd number of times."""
    x, y = point
    crossings = sum(
        ((x - ax) * (by - ay) < (bx - ax) * (y - ay)) == (by > ay)
        for (ax, ay), (bx, by) in pairwise([*outline, outline[0]])
        if (ay > y) != (by > y)
    )
    return crossings % 2 == 1


def twice_area(outline: Line) -> int:
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*outline, outline[0]])))


def _along(a: Point, b: Point, part: int, whole: int) -> Point:
    return a[0] + (b[0] - a[0]) * part // whole, a[1] + (b[1] - a[1]) * part // whole


def _nearest(road: Line, point: Point) -> _Spot:
    def foot(a: Point, b: Point) -> Point:
        dx, dy = b[0] - a[0], b[1] - a[1]
        whole = dx * dx + dy * dy or 1
        return _along(a, b, max(0, min(whole, (point[0] - a[0]) * dx + (point[1] - a[1]) * dy)), whole)

    spots = ((index, foot(a, b)) for index, (a, b) in enumerate(pairwise(road)))
    return min(spots, key=lambda spot: _length(spot[1], point))


def _box(line: Line) -> _Box:
    xs, ys = zip(*line, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _gap(a: _Box, b: _Box) -> int:
    """Above zero when the boxes do not touch."""
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])


def _crossings(one: Line, other: Line) -> Iterator[tuple[int, int, Point]]:
    around = _box(other)
    if _gap(_box(one), around) > 0:
        return
    for i, (a, b) in enumerate(pairwise(one)):
        if _gap(_box((a, b)), around) > 0:
            continue
        for j, (c, d) in enumerate(pairwise(other)):
            whole = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0])
            first = (c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])
            second = (c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])
            if whole and 0 <= first * whole <= whole**2 and 0 <= second * whole <= whole**2:
                yield i, j, _along(a, b, first, whole)


def _network(stops: Line, roads: Sequence[Line]) -> dict[Point, dict[Point, bool]]:
    """Each point's neighbours, and whether a road leads there.

    Roads meet where they cross. One may cut across from a stop to any road, and from a road's end to a
    road nearby.
    """
    links: dict[Point, dict[Point, bool]] = defaultdict(dict)
    spots: list[set[_Spot]] = [set() for _road in roads]
    for a, b in pairwise(stops):
        links[a][b] = False
    boxes = [_box(road) for road in roads]
    for point in {*stops, *(end for road in roads for end in (road[0], road[-1]))}:
        for road, box, found in zip(roads, boxes, spots, strict=True):
            if _gap(box, (*point, *point)) > _SHORTCUT and point not in stops:
                continue
            spot = _nearest(road, point)
            found.add(spot)
            links[point][spot[1]] = links[spot[1]][point] = False
    for one, other in combinations(range(len(roads)), 2):
        for i, j, point in _crossings(roads[one], roads[other]):
            spots[one].add((i, point))
            spots[other].add((j, point))
    for road, found in zip(roads, spots, strict=True):
        ranked = sorted((i, _length(road[i], point), point) for i, point in {*found, *enumerate(road)})
        for a, b in pairwise(point for _i, _offset, point in ranked):
            links[a][b] = links[b][a] = True
    return links


def _cost(a: Point, b: Point, on_road: bool, pace: Pace) -> int:
    """Time, multiplied by both speeds to keep it whole."""
    return _length(a, b) * (pace.rough if on_road else pace.road)


def _quickest(links: dict[Point, dict[Point, bool]], start: Point, goal: Point, pace: Pace) -> list[Point]:
    came_from: dict[Point, Point] = {}
    queue = [(0, start, start)]
    while goal not in came_from:
        spent, point, previous = heappop(queue)
        if point not in came_from:
            came_from[point] = previous
            for following, on_road in links[point].items():
                heappush(queue, (spent + _cost(point, following, on_road, pace), following, point))
    path = [goal]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def plan(stops: Line, roads: Sequence[Line], pace: Pace, map_metres: int) -> Route:
    """The quickest way through the stops in order, on a map that is `map_metres` wide."""
    links, scale = _network(stops, roads), WIDTH * _FINE
    milestones = [Milestone(*stops[0], 0, 0)]
    reached, length, by_road, cost = milestones[:], 0, 0, 0
    for start, goal in pairwise(stops):
        for a, b in pairwise(_quickest(links, start, goal, pace)):
            length += _length(a, b)
            by_road += _length(a, b) * links[a][b]
            cost += _cost(a, b, links[a][b], pace)
            seconds = cost * map_metres * 3600 // (scale * 1000 * pace.road * pace.rough)
            milestones.append(Milestone(*b, length * map_metres // scale, seconds))
        reached.append(milestones[-1])
    return Route(milestones, reached, by_road * map_metres // scale)


def position(milestones: Sequence[Milestone], seconds: int) -> Milestone:
    """Where travellers are after so long on the way."""
    for a, b in pairwise(milestones):
        if seconds < b.seconds:
            part, whole = seconds - a.seconds, b.seconds - a.seconds
            metres = a.metres + (b.metres - a.metres) * part // whole
            return Milestone(*_along(a[:2], b[:2], part, whole), metres, seconds)
    return milestones[-1]
