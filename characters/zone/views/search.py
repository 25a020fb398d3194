"""Studying artefacts and searching stashes."""

from collections.abc import Callable
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from campaigns.words import phrase, word
from characters.actions.access import item_of
from characters.zone.actions import guards, search
from characters.zone.actions import study as studying
from characters.zone.figure import ZoneFigure
from characters.zone.forms.search import BodyForm, LaidStashForm, StashForm
from characters.zone.selectors import zone_figure
from inventory.loot import loot_for
from rules.zone.checks import check_modifier, needed_for, percent
from rules.zone.stashes import Guard
from rules.zone.terms import Difficulty, Skill, Stat


def _check_dialog(
    request: HttpRequest,
    viewer: Viewer,
    figure: ZoneFigure,
    what: Stat | Skill,
    roll: Callable[[Intent], Done[None]],
    difficulty: str = Difficulty.NORMAL,
) -> HttpResponse:
    needed = needed_for(Difficulty(difficulty), viewer.settings)
    modifier = check_modifier(figure.body, what)
    heading = phrase(_("Modifier; the total must reach %(needed)s"), needed=needed)
    return form_dialog(
        request,
        viewer,
        RollForm(viewer, posted(request)),
        roll,
        title=word(what),
        button=_("Roll"),
        template="zone/checks/dialog.html",
        context={
            "workings": [(heading, modifier)],
            "percent": percent(modifier.total, needed, viewer.settings),
        },
    )


@campaign_view("GET", "POST")
def study(request: HttpRequest, viewer: Viewer, character_id: str, item_id: str) -> HttpResponse:
    figure = zone_figure(viewer, character_id)
    item_of(figure, item_id)
    roll = partial(studying.study, character_id=character_id, item_id=item_id)
    return _check_dialog(request, viewer, figure, Skill.SCIENCE, roll)


@campaign_view("GET", "POST")
def beat_guard(
    request: HttpRequest, viewer: Viewer, character_id: str, loot_id: str, guard: str
) -> HttpResponse:
    figure, loot = zone_figure(viewer, character_id), get_object_or_404(loot_for(viewer), pk=loot_id)
    if loot.guards[:1] != [guard]:
        raise Http404
    roll = partial(guards.beat_guard, character_id=character_id, loot_id=loot_id, guard=guard)
    return _check_dialog(request, viewer, figure, Guard(guard).beaten_by, roll, loot.figures["difficulty"])


def _roll_dialog(
    request: HttpRequest, viewer: Viewer, form: StashForm | BodyForm, roll: Callable[..., Done[str]]
) -> HttpResponse:
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: roll(intent, **form.arguments()),
        title=_("Searching"),
        button=_("Roll"),
        template="zone/loot/roll.html",
    )


@campaign_view("GET", "POST", gm_only=True)
def roll_stash(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _roll_dialog(request, viewer, StashForm(viewer, posted(request)), search.roll_stash)


@campaign_view("GET", "POST", gm_only=True)
def roll_body(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _roll_dialog(request, viewer, BodyForm(viewer, posted(request)), search.roll_body)


@campaign_view("GET", "POST", gm_only=True)
def lay_stash(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = LaidStashForm(posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: search.lay_stash(intent, **form.arguments()),
        title=_("Searching"),
        button=_("Lay it out"),
        template="zone/loot/roll.html",
    )
