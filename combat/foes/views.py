"""The editor's dialog for foes, and the forecast of a prepared line-up."""

from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from campaigns.words import word
from combat.foes import actions
from combat.foes.forms import BestiaryFoes, NumbersFoes
from combat.forecast.charts import charts
from combat.forecast.entrants import creature_entrant, newcomers
from combat.forecast.process import in_a_child
from combat.forecast.views import require_room
from inventory.models.catalogue import name_of
from rules.forecast import MOST_ROUNDS, PARTY, forecast
from scenes.models import Scene
from scenes.preparing.selectors import lookers
from scenes.preparing.tools import first_cell
from scenes.selectors import kept_scene
from scenes.sight.loading import stage_of

Foes = BestiaryFoes | NumbersFoes


@campaign_view("GET", "POST", gm_only=True)
def place(request: HttpRequest, viewer: Viewer, scene_id: str, by_numbers: bool = False) -> HttpResponse:
    scene = kept_scene(viewer, scene_id)
    form = (NumbersFoes if by_numbers else BestiaryFoes)(viewer, posted(request))
    cell = first_cell(request.GET.get("cells") or f"{scene.width // 2},{scene.height // 2}")
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.place_foes(
            intent,
            scene_id=scene_id,
            creatures=form.creatures(),
            side=form.cleaned_data["side"],
            hidden=form.cleaned_data["hidden"],
            **cell,
        ),
        title=_("Foes"),
        button=_("Put them in the scene"),
        template="combat/foes/place.html",
        context={"scene": scene, "by_numbers": by_numbers, "cells": "{x},{y}".format(**cell)},
    )


@campaign_view("GET", gm_only=True)
def line_up(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    context = {"scene": kept_scene(viewer, scene_id), "title": _("Forecast")}
    return show(request, viewer, "combat/foes/line_up.html", context)


def _outcome(viewer: Viewer, scene: Scene, without: list[str], form: Foes | None) -> dict[str, Any]:
    sides = {piece.id: piece.side for piece in stage_of(scene).pieces.values() if not piece.in_party}
    chosen = [each.pk for each in lookers(viewer, scene) if each.pk not in without]
    creatures, side = (form.creatures(), form.cleaned_data["side"]) if form else ([], PARTY)
    require_room(len(chosen) + len(creatures))
    present = [(f, replace(e, side=sides.get(f.pk, PARTY))) for f, e in newcomers(viewer, chosen)]
    standing = {entrant.side for figure, entrant in present if not figure.is_down}
    if PARTY not in standing:
        raise Refusal(_("Nobody stands on the party's side yet."))
    if standing | ({side} if creatures else set()) == {PARTY}:
        raise Refusal(_("There are no foes in this scene yet."))
    entrants = [entrant for _figure, entrant in present]
    for creature, alike in groupby(creatures):
        entrants += [replace(creature_entrant(viewer, creature), side=side)] * len(list(alike))
    names = [str(figure) for figure, entrant in present if entrant.side == PARTY]
    names += [str(word(name_of(creature))) for creature in creatures if side == PARTY]
    return charts(in_a_child(partial(forecast, entrants)), names)


@campaign_view("GET", "POST", gm_only=True)
def panel(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    """The party against those who wait there, and any whom the dialog round the panel is about to add."""
    scene = kept_scene(viewer, scene_id)
    if request.method == "GET":
        context = {"foes": lookers(viewer, scene), "most_rounds": MOST_ROUNDS, "anyone": True}
        return show(request, viewer, "combat/forecast/panel.html", context)
    adding = NumbersFoes if "count" in request.POST else BestiaryFoes
    form = adding(viewer, request.POST) if "side" in request.POST else None
    try:
        valid = form is None or form.is_valid()
        result = _outcome(viewer, scene, request.POST.getlist("without"), form) if valid else {}
    except Refusal as refusal:
        result = {"refusal": refusal.message}
    return show(request, viewer, "combat/forecast/result.html", {"form": form or (), **result})
