"""Sending a scene's tiles and pictures, to those who may see them."""

import re
from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.files.uploads import kept_if_current, read_upload, send_picture, send_upload
from campaigns.memory import rows_of
from campaigns.models import Upload
from campaigns.selectors.viewpoints import Eyes
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view
from scenes.pictures import cutting, overviews, tiles
from scenes.pictures.grounds import Ground, decoded
from scenes.selectors import kept_scene, views_for
from scenes.sight.loading import stage_of
from scenes.sight.view import View


def _view_of(viewer: Viewer, scene_id: str) -> View:
    """The GM sees any scene of the library; others only one that they are looking at."""
    for view in views_for(viewer):
        if view.stage.scene.id == scene_id:
            return view
    return View(stage_of(kept_scene(viewer, scene_id)), None)


def _versioned(request: HttpRequest, version: str, content: Callable[[], bytes]) -> HttpResponse:
    return kept_if_current(request, version, send_picture(request, version, content))


def send_tile(request: HttpRequest, view: View) -> HttpResponse:
    """`?at=column,row&v=version`, as `tiles_for` lists them. The caller has authorised the view."""
    asked = re.fullmatch(r"([0-9]{1,3}),([0-9]{1,3})", request.GET.get("at", ""))
    for column, row, version in tiles.tiles_for(view, (int(asked[1]), int(asked[2]))) if asked else ():
        return _versioned(request, version, lambda: tiles.tile_for(view, (column, row)) or b"")  # noqa: B023
    raise Http404


def _tile(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    return send_tile(request, _view_of(viewer, scene_id))


def _picture_of(view: View) -> Upload | None:
    scene = view.stage.scene
    uploads = (
        rows_of(Upload, campaign_id=scene.campaign_id).among([scene.picture_id]) if scene.picture_id else ()
    )
    return next(iter(uploads), None)


def _picture(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    if upload := _picture_of(_view_of(viewer, scene_id)):
        return send_upload(request, upload)
    raise Http404


tile, screen_tile = campaign_view("GET")(_tile), campaign_view("GET", eyes=Eyes.PUBLIC)(_tile)
picture, screen_picture = campaign_view("GET")(_picture), campaign_view("GET", eyes=Eyes.PUBLIC)(_picture)


@campaign_view("GET", gm_only=True)
def overview(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    view = _view_of(viewer, scene_id)
    return _versioned(request, overviews.overview_version(view), lambda: overviews.overview(view.stage))


@campaign_view("GET", gm_only=True)
def thumbnail(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    view, side = _view_of(viewer, scene_id), overviews.THUMBNAIL_PIXELS
    if view.stage.scene.has_grid:
        return _versioned(
            request, overviews.overview_version(view), lambda: overviews.overview(view.stage, side)
        )
    if upload := _picture_of(view):
        return _versioned(
            request, upload.pk, lambda: cutting.webp(cutting.shrunk(decoded(read_upload(upload)), side))
        )
    return HttpResponse(status=204)


@campaign_view("GET", gm_only=True)
def source(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    """The picture that the grid is fitted to."""
    ground = tiles.source_of(_view_of(viewer, scene_id).stage)
    if not isinstance(ground, Ground):
        return HttpResponse(status=204)
    return send_picture(request, ground.file, lambda: ground.read(cutting.SOURCE))
