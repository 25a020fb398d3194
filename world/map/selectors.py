"""The map page, as one viewer may see it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.urls import reverse

from campaigns.memory import remembered
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.models import Character, Status
from characters.selectors import party_of
from rules.travel import Point, distance
from world.game import game_of
from world.models import Atlas, Marker, Place, Road, Territory
from world.selectors import places
from world.selectors.places import PlaceCard
from world.sites.selectors import scenes_at

_KINDS = dict(Place.Kind.choices)


@dataclass(frozen=True)
class Group:
    """Members of the party who are at one point."""

    point: Point
    place: PlaceCard | None
    characters: list[Character]

    @property
    def id(self) -> str:
        return self.characters[0].pk

    @property
    def name(self) -> str:
        return ", ".join(map(str, self.characters))


@remembered
def kept_feature(viewer: Viewer, feature_id: str) -> Place | Road | Territory | Marker:
    """Something that the viewer may change: for a player, only their own marker."""
    markers = places.known_markers(viewer)
    kept: list[QuerySet[Any]] = [markers.filter(owner=viewer.user)] if viewer.plays else []
    if viewer.is_gm:
        kept = [places.known_places(viewer), places.known_roads(viewer), places.known_territories(viewer)]
        kept.append(markers)
    for rows in kept:
        if feature := rows.filter(pk=feature_id).first():
            return feature
    raise Http404


def visible_place(viewer: Viewer, place: Place | None) -> PlaceCard | None:
    return places.place_card(viewer, place) if place and (viewer.is_gm or not place.hidden) else None


@remembered
def groups(viewer: Viewer) -> list[Group]:
    """The largest first."""
    located = places.known_locations(viewer).filter(character__is_npc=False, character__status=Status.ACTIVE)
    by_point = defaultdict(list)
    for location in located.select_related("place__faction").order_by("character__name", "pk"):
        by_point[location.x, location.y].append(location)
    found = [
        Group(point, visible_place(viewer, here[0].place), [location.character for location in here])
        for point, here in by_point.items()
    ]
    return sorted(found, key=lambda group: -len(group.characters))


def threat_at(viewer: Viewer, point: Point) -> int:
    """That of the worst area around the point, or else of the nearest place."""
    spots = [(distance(place.point, point), place) for place in places.known_places(viewer)]
    around = [place.threat for away, place in spots if away <= place.radius]
    return max(around or [min(((away, place.threat) for away, place in spots), default=(0, 1))[1]])


def applying(viewer: Viewer, place: Place, character_ids: list[str]) -> str:
    """The address of the hazard's dialog, filled in."""
    kind = {each.type: each for each in game_of(viewer).hazards}[place.hazard["type"]]
    query = {**kind.answers_of(place), "character_ids": character_ids}
    return reverse(kind.route, args=[viewer.campaign.slug], query=query)


def nearest_to(viewer: Viewer, place: Place) -> list[str]:
    group = min(groups(viewer), key=lambda group: distance(group.point, place.point), default=None)
    return [character.pk for character in group.characters] if group else []


@remembered
def off_the_map(viewer: Viewer) -> list[tuple[str, str]]:
    """The ids and names of whatever lies below the picture's lower edge, wholly or in part. For the GM."""
    height = Atlas.of(viewer.campaign).height
    pins: list[Place | Marker] = [*places.known_places(viewer), *places.known_markers(viewer)]
    lines: list[Road | Territory] = [*places.known_roads(viewer), *places.known_territories(viewer)]
    return [
        *((pin.pk, str(pin)) for pin in pins if pin.y > height),
        *((line.pk, str(line)) for line in lines if any(y > height for _x, y in line.points)),
        *((group.id, group.name) for group in groups(viewer) if group.point[1] > height),
    ]


def place_more(viewer: Viewer, place_id: str) -> dict[str, Any]:
    """What comes only with an open card."""
    place = places.known_place(viewer, place_id)
    card = places.place_card(viewer, place)
    if not viewer.is_gm:
        return {"place": card}
    return {
        "place": card,
        "scenes": scenes_at(viewer, place_id),
        "left": place.expires and place.expires - viewer.campaign.clock.seconds,
        "apply": place.hazard and applying(viewer, place, nearest_to(viewer, place)),
    }


def place_rows(viewer: Viewer) -> list[tuple[PlaceCard, Text]]:
    """Each with its kind."""
    return [(places.place_card(viewer, place), _KINDS[place.kind]) for place in places.known_places(viewer)]


def features(viewer: Viewer) -> dict[str, Any]:
    """All but the places."""
    user = viewer.user.pk
    return {
        "groups": groups(viewer),
        "unplaced": party_of(viewer).filter(location=None).order_by("name") if viewer.is_gm else (),
        "territories": [
            {"id": row.pk, "name": row.name, "hidden": not row.witnesses.players, "points": row.points}
            | {"faction": places.faction_card(viewer, row.faction)}
            for row in places.known_territories(viewer)
        ],
        "roads": places.known_roads(viewer).values("id", "name", "hidden", "points"),
        "markers": [
            {"marker": marker, "kept": viewer.is_gm or (viewer.plays and marker.owner_id == user)}
            for marker in places.known_markers(viewer)
        ],
    }
