"""What is left of a halted journey, on the map as it stands. Nothing here saves the row that it changes."""

from itertools import pairwise
from typing import Any

from campaigns.memory import all_of
from campaigns.viewer import Viewer
from rules import detours, marches, travel
from rules.travel import Line, Milestone, Pace, Route
from world.models import Atlas, Journey, Place
from world.selectors.places import known_places, known_roads


def open_roads(viewer: Viewer) -> list[Line]:
    return [[(x, y) for x, y in road.points] for road in all_of(viewer, known_roads) if not road.hidden]


def clock_seconds(moving: int, forced: bool, phase: int = 0) -> int:
    return moving if forced else marches.with_sleep(moving, phase)


def way_of(route: Route, pace: Pace, by_road: bool, scale: int, once: bool) -> dict[str, Any]:
    stops = [[stop.seconds, stop.x, stop.y] for stop in route.stops]
    return {"pace": [pace.road, pace.rough], "by_road": by_road, "scale": scale, "once": once, "stops": stops}


def _way(journey: Journey, scale: int) -> dict[str, Any]:
    """For a journey that stores none, the speeds and stops are read from its route."""
    if journey.way:
        return journey.way
    stones = journey.milestones
    legs = [
        (b.metres - a.metres, b.seconds - a.seconds) for a, b in pairwise(stones) if b.seconds > a.seconds
    ]
    longest = max((seconds for _metres, seconds in legs), default=0)
    speeds = [max(1, round(metres * 3.6 / seconds)) for metres, seconds in legs if seconds * 20 >= longest]
    seconds = sorted({stones[-1].seconds, *(second for second, _pk in journey.places)})
    route = Route(stones, [travel.position(stones, second) for second in seconds], 0)
    return way_of(route, Pace(max(speeds, default=1), min(speeds, default=1)), True, scale, False)


def _following(stones: list[Milestone], start: Milestone) -> list[list[int]]:
    return [[s.x, s.y, s.metres + start.metres, s.seconds + start.seconds] for s in stones]


def _behind(journey: Journey) -> list[list[int]]:
    return [stone for stone in journey.route if stone[3] < journey.elapsed]


def _retime(journey: Journey, way: dict[str, Any], stops: dict[int, list[int]]) -> None:
    """`stops` are the changed ones, by their former second."""
    journey.places = [[stops[at][0] if at in stops else at, pk] for at, pk in journey.places]
    journey.way = {**way, "stops": [stops.get(stop[0], stop) for stop in way["stops"]]}
    if way["once"] and journey.every:
        halfway = max(journey.elapsed + 1, (journey.milestones[-1].seconds + 1) // 2)
        journey.every = halfway if journey.elapsed < journey.every else 0


def measure_again(viewer: Viewer, journey: Journey) -> None:
    """If a place ahead has been moved, or the scale has changed."""
    scale = Atlas.of(viewer.campaign).metres
    way = _way(journey, scale)
    rows = Place.objects.filter(campaign=viewer.campaign, pk__in=[pk for _at, pk in journey.places])
    points = {place.pk: place.point for place in rows}
    moved = {at: points[pk] for at, pk in journey.places if pk in points}
    planned = {at: (x, y) for at, x, y in way["stops"] if at > journey.elapsed}
    ahead = {at: moved.get(at, point) for at, point in planned.items()}
    if ahead == planned and scale == way["scale"]:
        return
    here = travel.position(journey.milestones, journey.elapsed)
    roads = open_roads(viewer) if way["by_road"] else []
    rest = travel.plan([(here.x, here.y), *ahead.values()], roads, Pace(*way["pace"]), scale)
    journey.route = _behind(journey) + _following(rest.milestones, here)
    stops = {at: [s.seconds + here.seconds, s.x, s.y] for at, s in zip(ahead, rest.stops[1:], strict=True)}
    _retime(journey, {**way, "scale": scale}, stops)


def _radius(place: Place) -> int:
    return max(place.radius, detours.LEAST_RADIUS)


def next_hazard(viewer: Viewer, journey: Journey) -> tuple[int, str] | None:
    """The second at which they reach the first one that they have not halted at, and its id."""
    stones, met = journey.milestones, {pk for _at, pk in journey.hazards}
    edges = [
        (second, place.pk)
        for place in known_places(viewer)
        if place.hazard and place.pk not in met
        for second in detours.entries(stones, place.point, _radius(place))
        if journey.elapsed <= second < stones[-1].seconds
    ]
    return min(edges, default=None)


def hazard_here(viewer: Viewer, journey: Journey) -> Place | None:
    """The one at whose edge they have halted. For the GM."""
    here = [pk for at, pk in journey.hazards[-1:] if at == journey.elapsed]
    return known_places(viewer).filter(pk__in=here).first()


def way_past(viewer: Viewer, journey: Journey, hazard: Place) -> int | None:
    """The second at which the route leaves the hazard; None when one of its stops lies inside."""
    out = detours.way_out(journey.milestones, hazard.point, _radius(hazard), journey.elapsed)
    stops = _way(journey, Atlas.of(viewer.campaign).metres)["stops"]
    return None if out is None or any(journey.elapsed < stop[0] < out for stop in stops) else out


def go_round(viewer: Viewer, journey: Journey, hazard: Place, out: int) -> None:
    """Off the road and along the edge, back onto the route at the second `out`."""
    stones, way = journey.milestones, _way(journey, Atlas.of(viewer.campaign).metres)
    here, back = travel.position(stones, journey.elapsed), travel.position(stones, out)
    corners = detours.skirt((here.x, here.y), (back.x, back.y), hazard.point, _radius(hazard))
    arc = travel.plan(corners, [], Pace(*way["pace"]), way["scale"])
    later = here.seconds + arc.end.seconds - back.seconds
    shift = Milestone(0, 0, here.metres + arc.end.metres - back.metres, later)
    rest = _following([stone for stone in stones if stone.seconds > out], shift)
    journey.route = _behind(journey) + _following(arc.milestones, here) + rest
    _retime(journey, way, {at: [at + later, x, y] for at, x, y in way["stops"] if at >= out})
