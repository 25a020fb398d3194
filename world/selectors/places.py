"""What a viewer may know of the map. Rows carry the GM's notes: show them through the cards."""

from dataclasses import dataclass
from typing import TypeVar

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.memory import remembered
from campaigns.viewer import Viewer
from characters.selectors import known_to
from world.models import Faction, Location, Marker, Place, Road, Territory

Hidable = TypeVar("Hidable", Faction, Place, Road, Territory)


@dataclass(frozen=True)
class FactionCard:
    id: str
    name: str
    text: str
    colour: str
    notes: str
    hidden: bool


@dataclass(frozen=True)
class PlaceCard:
    id: str
    name: str
    kind: str
    x: int
    y: int
    radius: int
    threat: int
    text: str
    picture: str
    faction: str
    notes: str
    hidden: bool


def _known(viewer: Viewer, model: type[Hidable]) -> QuerySet[Hidable]:
    rows = model.objects.filter(campaign=viewer.campaign).order_by("name", "pk")
    return rows if viewer.is_gm else rows.filter(hidden=False)


def known_factions(viewer: Viewer) -> QuerySet[Faction]:
    return _known(viewer, Faction)


def known_places(viewer: Viewer) -> QuerySet[Place]:
    return _known(viewer, Place).select_related("faction")


@remembered
def known_place(viewer: Viewer, place_id: str) -> Place:
    return get_object_or_404(known_places(viewer), pk=place_id)


def known_roads(viewer: Viewer) -> QuerySet[Road]:
    return _known(viewer, Road)


def known_territories(viewer: Viewer) -> QuerySet[Territory]:
    return _known(viewer, Territory).filter(faction__in=known_factions(viewer)).select_related("faction")


def known_markers(viewer: Viewer) -> QuerySet[Marker]:
    """A private marker is hidden from the other players, not from the GM."""
    markers = Marker.objects.filter(campaign=viewer.campaign).select_related("owner").order_by("name", "pk")
    return markers if viewer.is_gm else markers.filter(Q(shared=True) | Q(owner=viewer.user))


def known_locations(viewer: Viewer) -> QuerySet[Location]:
    return Location.objects.filter(character__in=known_to(viewer)).select_related("character", "place")


def faction_card(viewer: Viewer, faction: Faction) -> FactionCard:
    notes = faction.notes if viewer.is_gm else ""
    return FactionCard(faction.pk, faction.name, faction.text, faction.colour, notes, faction.hidden)


def place_card(viewer: Viewer, place: Place) -> PlaceCard:
    faction = place.faction
    return PlaceCard(
        id=place.pk,
        name=str(place),
        kind=place.kind,
        x=place.x,
        y=place.y,
        radius=place.radius,
        threat=place.threat,
        text=place.worded("text"),
        picture=place.picture,
        faction=faction.name if faction and (viewer.is_gm or not faction.hidden) else "",
        notes=place.notes if viewer.is_gm else "",
        hidden=place.hidden,
    )
