"""The editor's page, its gestures, and its own Undo and Redo."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.models import Entry
from campaigns.selectors import asides, journal
from campaigns.viewer import Viewer
from campaigns.views import undo
from campaigns.views.base import campaign_view, finished, intent_of, show
from scenes.models import Scene
from scenes.pictures.views import send_tile
from scenes.preparing import actions, listing, selectors, things, walls
from scenes.preparing.forms import StrokeForm
from scenes.preparing.limits import MOST_RADIUS
from scenes.preparing.tools import cells_in, tools_for
from scenes.selectors import kept_scene
from scenes.sight.loading import stage_of
from scenes.sight.view import View
from scenes.table.drawing import drawing_of


def _named(viewer: Viewer, step: Entry | None) -> str | None:
    return " ".join(line.text for line in journal.present(step, viewer).lines[:1]) if step else None


@campaign_view("GET", gm_only=True)
def page(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    scene = kept_scene(viewer, scene_id)
    stage = stage_of(scene)
    context = {
        "scene": scene,
        "card": selectors.scene_card(viewer, scene),
        "drawing": drawing_of(viewer, View(stage, None)) if scene.width else None,
        "walls": listing.wall_paths(stage),
        "characters": list(listing.characters_in(viewer, stage)),
        "marks": list(listing.marks_in(viewer, stage)),
        "fittings": list(listing.fittings_in(viewer, stage)),
        "tools": tools_for(viewer),
        "door_states": listing.DOOR_STATES,
        "most_radius": MOST_RADIUS,
        "to_undo": _named(viewer, selectors.step_to_undo(viewer, scene)),
        "to_redo": _named(viewer, asides.step_to_redo(viewer, scene.pk)),
    }
    return show(request, viewer, "scenes/editor/page.html", context)


def _perform(intent: Intent, scene_id: str, data: dict[str, Any]) -> Done[Any]:
    tool, points = data["tool"], data["points"]
    if tool == "erase":
        return things.erase(intent, scene_id=scene_id, thing_ids=data["things"].split(), segments=points)
    if tool in walls.DRAWN:
        return walls.draw(intent, scene_id=scene_id, segments=points, kind=tool)
    if tool == "door":
        secret = data["state"] == "secret"
        state = "closed" if secret else data["state"]
        return walls.write_door(intent, scene_id=scene_id, segment=points[0], state=state, secret=secret)
    (x, y), *others = points
    if tool == "light":
        return things.write_light(intent, scene_id=scene_id, x=x, y=y, radius=data["radius"] or 0)
    if tool == "entrance":
        return actions.set_entrance(intent, scene_id=scene_id, x=int(x), y=int(y))
    if tool == "move":
        return things.move_thing(intent, scene_id=scene_id, thing_id=data["things"], dx=x, dy=y)
    return walls.move_corners(intent, scene_id=scene_id, corners=others, dx=x, dy=y)


@campaign_view("POST", gm_only=True)
def stroke(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    kept_scene(viewer, scene_id)
    form = StrokeForm(request.POST)
    if not form.is_valid():
        raise Refusal(str(next(iter(form.errors.values()))[0]))
    return finished(request, viewer, _perform(intent_of(request, viewer), scene_id, form.cleaned_data))


@campaign_view("POST", gm_only=True)
def undo_step(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    """The server picks the step, so that quick presses go back one each."""
    if step := selectors.step_to_undo(viewer, kept_scene(viewer, scene_id)):
        return undo.undo_entry(request, viewer.campaign.slug, step.pk)
    raise Refusal(_("There is nothing to undo."))


@campaign_view("POST", gm_only=True)
def redo_step(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    if step := asides.step_to_redo(viewer, kept_scene(viewer, scene_id).pk):
        return undo.redo_entry(request, viewer.campaign.slug, step.pk)
    raise Refusal(_("There is nothing to redo."))


def _previewed(request: HttpRequest, viewer: Viewer, scene: Scene, character_id: str) -> View:
    cell = next(iter(cells_in(request.GET.get("cell", ""))), None)
    return selectors.view_through(viewer, scene, character_id, cell)


@campaign_view("GET", gm_only=True)
def preview(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    """Through `?eyes=` a character, standing on `?cell=`."""
    scene = kept_scene(viewer, scene_id)
    lookers = selectors.lookers(viewer, scene) if scene.width else []
    context: dict[str, Any] = {"scene": scene, "lookers": lookers}
    if looker := min(lookers, key=lambda each: each.pk != request.GET.get("eyes"), default=None):
        view = _previewed(request, viewer, scene, looker.pk)
        query = urlencode({"eyes": looker.pk, "cell": "{},{}".format(*view.pieces[looker.pk].cell)})
        tiles = f"{viewer.address('preview-tile', scene_id)}?{query}"
        context["walls"] = listing.wall_paths(view.stage)
        context |= {"looker": looker, "drawing": drawing_of(viewer, view, tile_url=tiles, current=looker.pk)}
    return show(request, viewer, "scenes/editor/preview.html", context)


@campaign_view("GET", gm_only=True)
def preview_tile(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    scene = kept_scene(viewer, scene_id)
    return send_tile(request, _previewed(request, viewer, scene, request.GET.get("eyes", "")))
