"""Changing the map and what lies on it."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.engine.clock import Span
from campaigns.files.uploads import Stored, keep_upload
from campaigns.words import phrase
from world.map.selectors import kept_feature
from world.models import Atlas, Faction, Location, Marker, Place, Road, Territory
from world.models.places import Feature
from world.rows import release
from world.selectors.places import known_factions

Points = list[list[int]]
KINDS: dict[str, type[Place | Road | Territory]] = {"place": Place, "road": Road, "territory": Territory}


@action("map.set_picture", gm_only=True, replayed=False)
def set_picture(act: Act, *, tiles: Stored | None = None, built_in: bool = False) -> None:
    atlas = Atlas.of(act.campaign)
    atlas.tiles, atlas.built_in = keep_upload(act, tiles) if tiles else None, built_in
    atlas.save()
    act.say(_("The map has a new picture") if tiles or built_in else _("The map's picture is taken away"))


@action("map.set_scale", gm_only=True)
def set_scale(act: Act, *, metres: int, start_threat: int | None = None) -> None:
    atlas = Atlas.of(act.campaign)
    atlas.metres, atlas.start_threat = metres, start_threat or atlas.start_threat
    atlas.save()
    act.say(_("The map's settings are changed"))


def _shape(row: Feature | Marker, points: Points) -> None:
    if isinstance(row, Road | Territory):
        row.points = points
    elif isinstance(row, Place | Marker):
        row.x, row.y = points[0]


def _faction(act: Act, choice: str | dict[str, Any]) -> Faction | None:
    """By its id, or a new one from its name and colour."""
    if isinstance(choice, dict):
        return Faction.objects.create(campaign=act.campaign, **choice)
    return get_object_or_404(known_factions(act.viewer), pk=choice) if choice else None


def _fill(act: Act, row: Feature | Marker, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(row, name, _faction(act, value) if name == "faction" else value)
    row.save()


@action("map.add", gm_only=True)
def add(act: Act, *, kind: str, points: Points, values: dict[str, Any]) -> str:
    feature = KINDS[kind](campaign=act.campaign)
    _shape(feature, points)
    _fill(act, feature, values)
    act.say(phrase(_("New on the map: %(what)s"), what=feature), feature.witnesses)
    return feature.pk


@action("map.add_marker")
def add_marker(act: Act, *, points: Points, values: dict[str, Any]) -> str:
    marker = Marker(campaign=act.campaign, owner=act.viewer.user)
    _shape(marker, points)
    _fill(act, marker, values)
    act.say(phrase(_("A marker on the map: %(what)s"), what=marker), marker.witnesses)
    return marker.pk


@action("map.edit")
def edit(act: Act, *, feature_id: str, values: dict[str, Any]) -> None:
    feature = kept_feature(act.viewer, feature_id)
    before = feature.witnesses
    _fill(act, feature, values)
    act.say(phrase(_("Changed on the map: %(what)s"), what=feature), feature.witnesses)
    if before != feature.witnesses:
        act.show_changes()


@action("map.reshape")
def reshape(act: Act, *, feature_id: str, points: Points) -> None:
    feature = kept_feature(act.viewer, feature_id)
    _shape(feature, points)
    feature.save()
    for location in Location.objects.filter(place_id=feature.pk):
        location.x, location.y = points[0]
        location.save()
        act.show_changes()
    act.say(phrase(_("Moved on the map: %(what)s"), what=feature), feature.witnesses)


def uncover(act: Act, feature: Feature) -> None:
    if feature.hidden:
        feature.hidden = False
        feature.save()
        act.say(phrase(_("Discovered: %(what)s"), what=feature), feature.witnesses, tone="good")


@action("map.discover", gm_only=True)
def discover(act: Act, *, feature_id: str) -> None:
    feature = kept_feature(act.viewer, feature_id)
    if isinstance(feature, Marker):
        raise Http404
    if not feature.hidden:
        raise Refusal(_("The players already know of it."))
    uncover(act, feature)
    if not feature.witnesses.players:
        act.say(_("The players will see it once they know of its faction."), GM, tone="warn")


def _take_off(act: Act, feature: Feature | Marker) -> None:
    """Whoever is at a place stays at its point."""
    for location in Location.objects.filter(place_id=feature.pk):
        location.place = None
        location.save()
    release(act, feature.pk)
    feature.delete()


@action("map.remove")
def remove(act: Act, *, feature_id: str) -> None:
    feature = kept_feature(act.viewer, feature_id)
    act.say(phrase(_("Gone from the map: %(what)s"), what=feature), feature.witnesses)
    _take_off(act, feature)


def expire_places(act: Act, span: Span) -> None:
    for place in Place.objects.filter(campaign=act.campaign, expires__lte=span.end):
        act.say(phrase(_("Abandoned, and gone from the map: %(what)s"), what=place), place.witnesses)
        _take_off(act, place)
