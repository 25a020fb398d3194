"""The pages and dialogs of the library."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from scenes.models import Scene
from scenes.play.actions import open_scene
from scenes.preparing import actions, selectors
from scenes.preparing.forms import SceneForm
from scenes.selectors import kept_scene


@campaign_view("GET", gm_only=True)
def library(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"cards": selectors.scene_cards(viewer), "deleted": selectors.lately_deleted(viewer)}
    return show(request, viewer, "scenes/library.html", context)


@campaign_view("GET", "POST", gm_only=True)
def new(request: HttpRequest, viewer: Viewer, with_grid: bool) -> HttpResponse:
    form = SceneForm(Scene(), posted(request), request.FILES, with_grid=with_grid)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.create(intent, **form.arguments()),
        title=_("New scene"),
        button=_("Add the scene"),
        go_to=lambda done: viewer.address("edit-scene", str(done.entry.aside)),
    )


@campaign_view("GET", "POST", gm_only=True)
def describe(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    """With `?grid`, a scene that has none gets one."""
    scene = kept_scene(viewer, scene_id)
    gains_grid = not scene.width and "grid" in request.GET
    form = SceneForm(scene, posted(request), request.FILES, with_grid=bool(scene.width) or gains_grid)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write(intent, scene_id=scene_id, **form.arguments()),
        title=str(scene),
        go_to=(lambda done: viewer.address("edit-scene", scene_id)) if gains_grid else None,
    )


@campaign_view("POST", gm_only=True)
def duplicate(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    done = actions.duplicate(intent_of(request, viewer), scene_id=scene_id)
    return finished(request, viewer, done, viewer.address("edit-scene", str(done.entry.aside)))


@campaign_view("POST", gm_only=True)
def delete(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    done = actions.delete(intent_of(request, viewer), scene_id=scene_id)
    return finished(request, viewer, done, viewer.address("scenes"))


@campaign_view("POST", gm_only=True)
def bring_party(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    """All of it, or those that `?who=` names."""
    who = [key for key in request.GET.getlist("who") if key.isalnum()] or None
    done = open_scene(intent_of(request, viewer), scene_id=scene_id, character_ids=who)
    return finished(request, viewer, done, viewer.address("table"))
