"""Guided creation, and the GM's free entry."""

from functools import partial
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, intent_of, posted
from characters import starts, veterans
from characters.forms.sheet import DetailsForm
from characters.horror import drafts
from characters.horror.actions import creation, making
from characters.horror.drafts import TITLES, Step
from characters.horror.figure import HorrorFigure
from characters.horror.forms.creation import EnterForm, SkillsForm, StatsForm
from characters.horror.selectors import horror_figure
from characters.horror.sheet_fields import FIELDS
from characters.views.creation import Submit, entered_url, step_page, step_url, typed_roll_dialog
from rules.horror.creation import SKILL_POINTS, STAT_POINTS

_ABOUT = ("name", "occupation", "age", "biography")


@campaign_view("GET", "POST")
def begin(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form = DetailsForm(FIELDS, _ABOUT, posted(request))
    return step_page(
        request,
        viewer,
        TITLES,
        Step.ABOUT,
        "about",
        form,
        lambda intent: creation.begin(intent, values=form.cleaned_data),
        lambda done: step_url(viewer, done.value, Step.STATS),
        {"reached": 0},
    )


def _roll(figure: HorrorFigure, step: int, *, again: bool) -> Submit:
    if step == Step.STATS:
        return partial(creation.roll_stat_points, character_id=figure.pk, again=again)
    return partial(creation.roll_skill_points, character_id=figure.pk)


def _step_form(
    viewer: Viewer, figure: HorrorFigure, step: Step, data: Any, query: str
) -> tuple[forms.Form, Submit, dict[str, Any]]:
    pk, draft = figure.pk, figure.character.horror_draft
    if step is Step.ABOUT:
        about = DetailsForm(FIELDS, _ABOUT, data, figure)
        return about, lambda intent: creation.describe(intent, character_id=pk, values=about.cleaned_data), {}
    if step is Step.STATS:
        rolled = (draft.stat_rolls or [0])[-1]
        stats = StatsForm(figure, rolled, data)
        context: dict[str, Any] = {
            "faces": [points - STAT_POINTS for points in draft.stat_rolls],
            "points": rolled,
        }
        return (
            stats,
            lambda intent: creation.share_stats(intent, character_id=pk, stats=stats.cleaned_data),
            context,
        )
    if step is Step.SKILLS:
        skills, points = SkillsForm(figure, data), draft.skill_points
        context = {
            "face": points and points - SKILL_POINTS,
            "points": points,
            "prices": drafts.running_prices(viewer.settings),
        }
        return (
            skills,
            lambda intent: creation.buy_skills(intent, character_id=pk, **skills.arguments()),
            context,
        )
    start = DetailsForm(FIELDS, ["location"], data, figure)
    start.fields["location"].help_text = _("Where the story finds you. You may leave it empty.")
    starts.offer(viewer, start)
    shop = drafts.shop_context(viewer, figure, query)
    return start, lambda intent: creation.submit(intent, character_id=pk, values=start.cleaned_data), shop


@campaign_view("GET", "POST")
def creation_step(request: HttpRequest, viewer: Viewer, character_id: str, number: int = 0) -> HttpResponse:
    figure = horror_figure(viewer, character_id)
    sheet_url = reverse("sheet", args=[viewer.campaign.slug, character_id])
    if not veterans.is_in_creation(figure):
        return redirect(sheet_url)
    reached = figure.character.horror_draft.reached
    if not 1 <= number <= reached:
        return redirect(step_url(viewer, character_id, reached))
    step = Step(number)
    if "roll" in request.POST and step in (Step.STATS, Step.SKILLS):
        _roll(figure, step, again=request.POST["roll"] == "again")(intent_of(request, viewer))
        return redirect(request.path)
    form, submit, context = _step_form(viewer, figure, step, posted(request), request.GET.get("q", ""))
    following = sheet_url if step is Step.GEAR else step_url(viewer, character_id, step + 1)
    context |= {"character": figure.character, "reached": reached}
    return step_page(
        request, viewer, TITLES, step, step.name.lower(), form, submit, lambda done: following, context
    )


@campaign_view("GET", "POST", gm_only=True)
def typed_roll(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    """The GM enters the draft's next roll from a real table."""
    figure = horror_figure(viewer, character_id)
    draft = getattr(figure.character, "horror_draft", None)
    if draft is None:
        raise Http404
    return typed_roll_dialog(
        request,
        viewer,
        _roll(figure, draft.reached, again=bool(draft.stat_rolls)),
        go_to=lambda done: step_url(viewer, character_id, draft.reached),
    )


@campaign_view("GET", "POST", gm_only=True)
def enter(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = EnterForm(viewer, posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: making.enter(intent, **form.arguments()),
        title=_("Enter an existing character"),
        context={"intro": _("No rolls and no budget. Specialisations and gear are added on the sheet.")},
        go_to=lambda done: entered_url(viewer, done),
    )
