"""Which scenes lie where, for the GM alone."""

from dataclasses import dataclass

from django.utils.http import urlencode

from campaigns.memory import remembered, remembered_as_is, rows_of
from campaigns.viewer import Viewer
from characters.models import Status
from characters.selectors import known_to, party_ids
from scenes.models import OpenScene, Scene
from scenes.selectors import library_for
from world.models import Place, Site
from world.selectors.places import known_locations


@dataclass(frozen=True)
class Arrival:
    place: str
    scenes: list[tuple[str, str]]  # ids and names
    query: str  # names those who are there, unless it is the whole party


def _sites(viewer: Viewer) -> list[Site]:
    return rows_of(Site, campaign_id=viewer.campaign.pk).all() if viewer.is_gm else []


@remembered_as_is
def places_of_scenes(viewer: Viewer) -> dict[str, Place]:
    """By the scene's id."""
    sites = Site.objects.filter(campaign=viewer.campaign).select_related("place") if viewer.is_gm else ()
    return {site.scene_id: site.place for site in sites}


def scenes_at(viewer: Viewer, place_id: str) -> list[Scene]:
    tied = {site.scene_id for site in _sites(viewer) if site.place_id == place_id}
    return [scene for scene in library_for(viewer) if scene.pk in tied]


def _company(viewer: Viewer, there: list[str]) -> str:
    """With the NPCs that their players keep."""
    if set(there) == set(party_ids(viewer)):
        return ""
    owners = known_to(viewer).filter(pk__in=there).values("owner")
    kept = known_to(viewer).filter(is_npc=True, status=Status.ACTIVE, owner__in=owners)
    return urlencode({"who": sorted([*there, *kept.values_list("pk", flat=True)])}, doseq=True)


@remembered
def arrivals(viewer: Viewer) -> list[Arrival]:
    """The places where anyone of the party is, and whose scenes are all closed."""
    sites = _sites(viewer)
    opened = {row.scene_id for row in rows_of(OpenScene, campaign_id=viewer.campaign.pk).all()}
    waiting = {site.place_id for site in sites} - {site.place_id for site in sites if site.scene_id in opened}
    there: dict[Place, list[str]] = {}
    located = known_locations(viewer).filter(place__in=waiting, character__in=party_ids(viewer))
    for location in located.order_by("place") if waiting else ():
        if location.place:
            there.setdefault(location.place, []).append(location.character_id)
    return [
        Arrival(
            str(place), [(each.pk, str(each)) for each in scenes_at(viewer, place.pk)], _company(viewer, who)
        )
        for place, who in there.items()
    ]
