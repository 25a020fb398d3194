"""The editor's dialogs, one for each kind of thing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine.perform import Done
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from campaigns.words import Text
from scenes.models import Door, Exit, Light, Pin, Token
from scenes.preparing import things, walls
from scenes.preparing.contents import foes_in
from scenes.preparing.forms import DoorForm, ExitForm, FoeForm, LightForm, PinForm, StrokeForm, WallForm
from scenes.preparing.listing import state_of
from scenes.preparing.steps import Row
from scenes.preparing.tools import first_cell
from scenes.selectors import kept_scene


def row_or_404(viewer: Viewer, scene_id: str, model: type[Row], row_id: str) -> Row:
    for row in rows_of(model, scene_id=kept_scene(viewer, scene_id).pk).among([row_id]):
        return row
    raise Http404


def _dialog(
    request: HttpRequest,
    viewer: Viewer,
    scene_id: str,
    form: forms.Form,
    write: Callable[..., Done[Any]],
    title: Text,
    **context: str,
) -> HttpResponse:
    """With `things` or `points` in its context, it offers to erase them."""
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: write(intent, scene_id=scene_id, **form.cleaned_data),
        title=title,
        template="scenes/editor/thing.html",
        context={"scene_id": scene_id, **context},
    )


@campaign_view("GET", "POST", gm_only=True)
def wall(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    """The one with `?points=` for its ends, which is now of the kind `?tool=`."""
    kept_scene(viewer, scene_id)
    chosen = StrokeForm(request.GET)
    form = WallForm(posted(request), initial={"kind": request.GET.get("tool")})
    segments = chosen.cleaned_data["points"] if chosen.is_valid() else []
    write = partial(walls.draw, segments=[each for each in segments if len(each) == 4], replace=True)
    return _dialog(request, viewer, scene_id, form, write, _("Wall"), points=request.GET.get("points", ""))


@campaign_view("GET", "POST", gm_only=True)
def door(request: HttpRequest, viewer: Viewer, scene_id: str, door_id: str) -> HttpResponse:
    row = row_or_404(viewer, scene_id, Door, door_id)
    form = DoorForm(posted(request), initial=row.as_row() | {"state": state_of(row)})
    write = partial(walls.write_door, door_id=door_id)
    return _dialog(request, viewer, scene_id, form, write, _("Door"), things=door_id)


@campaign_view("GET", "POST", gm_only=True)
def light(request: HttpRequest, viewer: Viewer, scene_id: str, light_id: str) -> HttpResponse:
    form = LightForm(posted(request), row_or_404(viewer, scene_id, Light, light_id).as_row())
    write = partial(things.write_light, light_id=light_id)
    return _dialog(request, viewer, scene_id, form, write, _("Lamp"), things=light_id)


@campaign_view("GET", "POST", gm_only=True)
def way_out(request: HttpRequest, viewer: Viewer, scene_id: str, exit_id: str = "") -> HttpResponse:
    initial = row_or_404(viewer, scene_id, Exit, exit_id).as_row() if exit_id else {"way_back": True}
    form = ExitForm(viewer, kept_scene(viewer, scene_id), posted(request), initial)
    write = partial(things.write_exit, exit_id=exit_id, **first_cell(request.GET.get("cells", "")))
    return _dialog(request, viewer, scene_id, form, write, _("Exit"), things=exit_id)


@campaign_view("GET", "POST", gm_only=True)
def pin(request: HttpRequest, viewer: Viewer, scene_id: str, pin_id: str = "") -> HttpResponse:
    kept_scene(viewer, scene_id)
    form = PinForm(
        posted(request), initial=row_or_404(viewer, scene_id, Pin, pin_id).as_row() if pin_id else {}
    )
    write = partial(things.write_pin, pin_id=pin_id, **first_cell(request.GET.get("cells", "")))
    return _dialog(request, viewer, scene_id, form, write, _("Pin"), things=pin_id)


@campaign_view("GET", "POST", gm_only=True)
def foe(request: HttpRequest, viewer: Viewer, scene_id: str, foe_id: str) -> HttpResponse:
    character = next((each for each in foes_in(kept_scene(viewer, scene_id)) if each.pk == foe_id), None)
    if character is None:
        raise Http404
    [token] = rows_of(Token, scene_id=scene_id).where(character_id=foe_id)
    form = FoeForm(posted(request), initial={"side": token.side, "hidden": character.hidden})
    write = partial(things.write_foe, character_id=foe_id)
    return _dialog(request, viewer, scene_id, form, write, str(character), things=foe_id, sheet=foe_id)
