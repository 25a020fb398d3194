"""A place's field, and who is about to cross it. For the GM."""

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from characters.selectors import party_ids
from scenes.models import FarSide, Scene
from world.map.selectors import nearest_to
from world.models import Journey, Place
from world.sites.selectors import scenes_at
from world.travel.measuring import hazard_here


def field_at(viewer: Viewer, place: Place) -> Scene | None:
    tied = scenes_at(viewer, place.pk)
    return next((scene for scene in tied if rows_of(FarSide, scene_id=scene.pk).first()), None)


def crossers(viewer: Viewer, place: Place) -> list[str]:
    """Those who have halted at its edge; else the nearest group; else the party."""
    journeys = rows_of(Journey, campaign_id=viewer.campaign.pk).all()
    halted = [pk for each in journeys if hazard_here(viewer, each) == place for pk in each.travellers]
    return halted or nearest_to(viewer, place) or list(party_ids(viewer))
