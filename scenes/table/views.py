"""The board's requests, and the GM's running of a scene."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.selectors import journal
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from characters.selectors import cards_among, kept_figure, party_with_companions
from scenes.play import actions, doors, walking
from scenes.preparing.actions import create
from scenes.selectors import library_for, view_for
from scenes.table import selectors
from scenes.table.forms import BringForm, DaylightForm, PaintForm, SpotForm
from scenes.table.offers import Spot
from scenes.table.pointing import point_at

BLANK = {"width": 20, "height": 14}


def _answers(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise Refusal("; ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    return form.cleaned_data


def _asked(request: HttpRequest, viewer: Viewer) -> tuple[Spot, dict[str, Any]]:
    """The spot that a request names, in its address or its body, and the rest of what it says."""
    viewer.require_player()
    data = request.GET.dict() | request.POST.dict()
    view = view_for(viewer, str(data.get("scene", "")))
    if view is None or view.stage.scene.id != data.get("scene") or not view.stage.scene.has_grid:
        raise Http404
    said = _answers(SpotForm(data))
    if said["door"] and said["door"] not in view.doors:
        raise Http404
    if (said["x"], said["y"]) not in view.terrain:
        raise Refusal(_("That cell is off the grid."))
    actor = kept_figure(viewer, said["who"]) if said["who"] in view.pieces else None
    return Spot(viewer, view, actor, (said["x"], said["y"]), said["door"]), said


@campaign_view("GET")
def spot_card(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    spot, _said = _asked(request, viewer)
    view, own = spot.view, spot.actor.pk if spot.actor else ""
    context = {
        "spot": spot,
        "cards": cards_among(viewer, [piece.id for piece in spot.pieces]),
        "own": own,
        "offers": selectors.offers_at(spot),
        "approach": "" if selectors.is_at_hand(spot) else selectors.address("scene-approach", spot),
        "door": view.stage.doors[spot.door_id] if spot.door_id and viewer.is_gm else None,
        "walkable": own
        and not spot.door_id
        and spot.cell != view.pieces[own].cell
        and spot.cell not in view.barred(own, goal=spot.cell),
    }
    return show(request, viewer, "scenes/table/spot.html", context)


@campaign_view("POST")
def move(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    spot, said = _asked(request, viewer)
    if spot.actor is None:
        raise Http404
    intent = intent_of(request, viewer)
    done = walking.move(intent, character_id=spot.actor.pk, x=said["x"], y=said["y"], gait=said["gait"])
    return finished(request, viewer, done)


@campaign_view("POST")
def approach(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Walk up to a spot. A header tells the script that the walk met something, and so to go no further."""
    spot, said = _asked(request, viewer)
    if spot.actor is None or selectors.is_at_hand(spot):
        return HttpResponse(status=204)
    cell = selectors.nearest_stand(spot, spot.actor)
    intent = intent_of(request, viewer)
    done = walking.move(intent, character_id=spot.actor.pk, x=cell[0], y=cell[1], gait=said["gait"])
    response = finished(request, viewer, done)
    if any(line.tone in ("warn", "bad") for line in journal.present(done.entry, viewer).lines):
        response["X-Prival-Halted"] = "1"
    return response


@campaign_view("POST", gm_only=True)
def place(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    spot, said = _asked(request, viewer)
    intent, scene_id = intent_of(request, viewer), spot.view.stage.scene.id
    done = walking.place(intent, character_id=said["who"], x=said["x"], y=said["y"], scene_id=scene_id)
    return finished(request, viewer, done)


@campaign_view("POST")
def door(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    spot, said = _asked(request, viewer)
    intent, hand = intent_of(request, viewer), spot.actor.pk if spot.actor else ""
    done = doors.work_door(intent, door_id=spot.door_id, open=said["open"], character_id=hand)
    return finished(request, viewer, done)


@campaign_view("POST")
def take_exit(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    kept_figure(viewer, character_id)
    if not (exit_id := request.GET.get("exit", "")).isalnum():
        raise Refusal(_("Come up to the exit first."))
    done = actions.take_exit(intent_of(request, viewer), character_id=character_id, exit_id=exit_id)
    return finished(request, viewer, done)


@campaign_view("POST", gm_only=True)
def light(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    spot, said = _asked(request, viewer)
    intent, scene_id = intent_of(request, viewer), spot.view.stage.scene.id
    done = actions.switch_light(intent, scene_id=scene_id, light_id=said["light"], lit=said["lit"])
    return finished(request, viewer, done)


@campaign_view("POST")
def ping(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    point_at(_asked(request, viewer)[0])
    return HttpResponse(status=204)


@campaign_view("POST", gm_only=True)
def paint(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    form = PaintForm(request.POST)
    kind = _answers(form)["kind"]
    done = actions.paint(intent_of(request, viewer), scene_id=scene_id, kind=kind, cells=form.stroke())
    return finished(request, viewer, done)


@campaign_view("POST", gm_only=True)
def daylight(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    answers = _answers(DaylightForm(request.POST))
    return finished(
        request, viewer, actions.set_daylight(intent_of(request, viewer), scene_id=scene_id, **answers)
    )


@campaign_view("GET", "POST", gm_only=True)
def bring(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    people = party_with_companions(viewer).order_by("name")
    scenes = [(scene.pk, str(scene)) for scene in library_for(viewer)]
    form = BringForm(posted(request), scenes, list(people), request.GET.get("scene", ""))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.open_scene(
            intent, scene_id=form.cleaned_data["scene"], character_ids=form.cleaned_data["who"]
        ),
        title=_("Take characters to a scene"),
        button=_("Take them there"),
        go_to=lambda _done: viewer.address("table"),
    )


@campaign_view("POST", gm_only=True)
def blank(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    intent = intent_of(request, viewer)
    scene_id = create(replace(intent, token=intent.token and f"{intent.token} new"), values=BLANK).value
    if scene_id is None:
        raise Http404  # a repeat, which is answered with the first one's entry
    return finished(request, viewer, actions.open_scene(intent, scene_id=scene_id))


@campaign_view("GET", gm_only=True)
def old_grid(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return redirect("scenes", viewer.campaign.slug)
