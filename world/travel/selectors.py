"""Planning a journey, and the journeys under way."""

from dataclasses import dataclass
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.engine.clock import MINUTE
from campaigns.memory import all_of, remembered
from campaigns.viewer import Viewer
from campaigns.words import duration
from characters.selectors import party_of
from rules import travel
from rules.travel import Pace, Point, Route
from world.game import game_of
from world.map.selectors import applying
from world.models import Atlas, Journey, Place
from world.selectors.places import known_locations, known_place, known_places
from world.travel import measuring

ON_FOOT = Pace(road=5, rough=4)
Stop = str | list[int]  # a place's id, or a point


@dataclass(frozen=True)
class Plan:
    route: Route
    pace: Pace
    places: list[tuple[int, Place]]  # with the second at which each is reached
    goal: Place | None


@dataclass(frozen=True)
class HazardAhead:
    id: str
    name: str
    apply: str  # the address of its dialog
    avoidable: bool


@dataclass(frozen=True)
class JourneyCard:
    id: str
    who: str
    goal: str
    metres: int
    metres_left: int
    seconds_left: int
    ahead: list[list[int]]
    hazard: HazardAhead | None  # for the GM


def in_km(metres: int) -> str:
    if metres < 1000:
        return _("%(metres)s m") % {"metres": metres}
    return _("%(km)s km") % {"km": number_format(metres // 100 / 10, 1 if metres % 1000 >= 100 else 0)}


def in_time(seconds: int) -> str:
    return duration(seconds - seconds % MINUTE or seconds)


def vehicles(viewer: Viewer) -> Any:
    return game_of(viewer).vehicles.objects.all()


def where_together(viewer: Viewer, character_ids: list[str]) -> Point | None:
    """Those who are not on the map count as being with the rest."""
    points = {(at.x, at.y) for at in all_of(viewer, known_locations) if at.character_id in character_ids}
    if len(points) > 1:
        raise Refusal(_("They are in different places. Choose one group."), "characters")
    return points.pop() if points else None


def plan(viewer: Viewer, character_ids: list[str], stops: list[Stop], vehicle: str, by_road: bool) -> Plan:
    """From where the characters are, or else from the first stop. Undiscovered roads are not used."""
    places = [known_place(viewer, s) if isinstance(s, str) else None for s in stops]
    points = [p.point if p else (int(s[0]), int(s[1])) for p, s in zip(places, stops, strict=True)]
    if origin := where_together(viewer, character_ids):
        points, places = [origin, *points], [None, *places]
    elif len(points) < 2:
        raise Refusal(_("They are not on the map yet. Put them at a place, or mark where the route begins."))
    row = get_object_or_404(vehicles(viewer), key=vehicle) if vehicle else None
    pace = Pace(row.road_speed, row.rough_speed) if row else ON_FOOT
    roads = measuring.open_roads(viewer) if by_road else []
    route = travel.plan(points, roads, pace, Atlas.of(viewer.campaign).metres)
    if not route.end.metres:
        raise Refusal(_("They are already there."))
    reached = [(stop.seconds, place) for stop, place in zip(route.stops, places, strict=True) if place]
    return Plan(route, pace, reached, places[-1])


def halted(viewer: Viewer, journey_id: str) -> Journey:
    journey = get_object_or_404(Journey, campaign=viewer.campaign, pk=journey_id)
    measuring.measure_again(viewer, journey)
    return journey


def _hazard_ahead(viewer: Viewer, journey: Journey) -> HazardAhead | None:
    place = measuring.hazard_here(viewer, journey) if viewer.is_gm else None
    if place is None:
        return None
    avoidable = measuring.way_past(viewer, journey, place) is not None
    return HazardAhead(place.pk, str(place), applying(viewer, place, journey.travellers), avoidable)


@remembered
def journeys(viewer: Viewer) -> list[JourneyCard]:
    """A player does not see the way ahead when it leads through an undiscovered place."""
    rows = list(Journey.objects.filter(campaign=viewer.campaign).order_by("pk"))
    if not rows:
        return []
    party = list(party_of(viewer).order_by("name"))
    named = [pk for journey in rows for _at, pk in journey.places]
    known = {place.pk: str(place) for place in known_places(viewer).filter(pk__in=named)}
    cards = []
    for journey in rows:
        measuring.measure_again(viewer, journey)
        stones = journey.milestones
        here, end = travel.position(stones, journey.elapsed), stones[-1]
        ahead = [[stone.x, stone.y] for stone in (here, *(s for s in stones if s.seconds > here.seconds))]
        shown = viewer.is_gm or all(pk in known for _at, pk in journey.places)
        left = measuring.clock_seconds(end.seconds - here.seconds, journey.forced, journey.phase)
        cards.append(
            JourneyCard(
                id=journey.pk,
                who=", ".join(str(character) for character in party if character.pk in journey.travellers),
                goal=known.get(dict(journey.places).get(end.seconds, ""), ""),
                metres=here.metres,
                metres_left=end.metres - here.metres if shown else 0,
                seconds_left=left if shown else 0,
                ahead=ahead if shown else [],
                hazard=_hazard_ahead(viewer, journey),
            )
        )
    return cards
