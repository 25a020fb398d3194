"""The GM's overlay of walls. It is a file of its own, which the browser keeps, since it seldom changes."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from campaigns.files.uploads import kept_if_current
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view
from scenes.selectors import kept_scene
from scenes.sight.loading import stage_of
from scenes.table.drawing import wall_paths, walls_version


@campaign_view("GET", gm_only=True)
def walls(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    plan = stage_of(kept_scene(viewer, request.GET.get("scene", ""))).terrain.plan
    content = render_to_string("scenes/board/walls.html", {"paths": wall_paths(plan)})
    return kept_if_current(request, walls_version(plan), HttpResponse(content, content_type="image/svg+xml"))
