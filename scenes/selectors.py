"""The scenes that a viewer may know of, as they know them."""

from django.http import Http404

from campaigns.memory import remembered_by_value, rows_of
from campaigns.viewer import Viewer
from rules.text import fold
from scenes.models import Scene
from scenes.sight.loading import open_stages
from scenes.sight.onlookers import onlookers
from scenes.sight.view import View


def library_for(viewer: Viewer) -> list[Scene]:
    """Only the GM has one."""
    scenes = rows_of(Scene, campaign_id=viewer.campaign.pk).all() if viewer.is_gm else []
    return sorted(scenes, key=lambda scene: fold(str(scene)))


def kept_scene(viewer: Viewer, scene_id: str) -> Scene:
    for scene in rows_of(Scene, campaign_id=viewer.campaign.pk).among([scene_id]) if viewer.is_gm else ():
        return scene
    raise Http404


def views_for(viewer: Viewer) -> list[View]:
    """Of the open scenes; the one that was last entered comes first."""
    if viewer.is_gm:
        return [View(stage, None) for stage in open_stages(viewer.campaign.pk)]
    return list(onlookers(viewer.campaign.pk).views_of(viewer.user.pk).values())


@remembered_by_value
def _in_sight(campaign_id: int, user_id: int) -> tuple[str, ...]:
    return tuple(key for view in onlookers(campaign_id).views_of(user_id).values() for key in view.pieces)


@remembered_by_value
def _standing(campaign_id: int, _user_id: int) -> tuple[str, ...]:
    return tuple(key for stage in open_stages(campaign_id) for key in stage.pieces)


def ids_in_sight(viewer: Viewer) -> tuple[str, ...]:
    """Of the characters in the viewer's scenes."""
    return (_standing if viewer.is_gm else _in_sight)(viewer.campaign.pk, viewer.user.pk)


def view_for(viewer: Viewer, scene_id: str = "") -> View | None:
    """The scene named, if the viewer is looking at it; otherwise their usual one."""
    views = views_for(viewer)
    return next((view for view in views if view.stage.scene.id == scene_id), views[0] if views else None)


def view_round(viewer: Viewer, character_id: str) -> View | None:
    """What the viewer knows of the grid that they see this character on, if they do."""
    return next((v for v in views_for(viewer) if v.stage.scene.has_grid and character_id in v.pieces), None)
