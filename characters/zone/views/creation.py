"""Guided creation, and the GM's free entry."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from characters import starts, veterans
from characters.forms.sheet import DetailsForm
from characters.views.creation import Submit, entered_url, step_page, step_url, typed_roll_dialog
from characters.zone import drafts
from characters.zone.actions import creation, making, shop
from characters.zone.drafts import TITLES, Step
from characters.zone.figure import ZoneFigure
from characters.zone.forms.creation import EnterForm, ExchangeForm, FocusForm, TraitsForm
from characters.zone.selectors import sheet_context, zone_figure
from characters.zone.sheet_fields import FIELDS
from rules.zone.creation import CASH_PER_GEAR_POINT, STARTING_GEAR
from rules.zone.terms import Stat

_DETAILS = {
    Step.NAME: ["name"],
    Step.CALLSIGN: ["callsign", "age", "biography"],
    Step.START: ["location", "organisation", "occupation", "height", "weight"],
}


@campaign_view("GET", "POST")
def begin(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form = DetailsForm(FIELDS, _DETAILS[Step.NAME], posted(request))
    return step_page(
        request,
        viewer,
        TITLES,
        Step.NAME,
        "details",
        form,
        lambda intent: creation.begin(intent, name=form.cleaned_data["name"]),
        lambda done: step_url(viewer, done.value, Step.CALLSIGN),
        {"reached": 0},
    )


def _step_form(
    request: HttpRequest, viewer: Viewer, figure: ZoneFigure, step: Step
) -> tuple[forms.Form, Submit, dict[str, Any]]:
    data, pk, form = posted(request), figure.pk, forms.Form(posted(request))
    if step is Step.STATS:
        context = (
            sheet_context(viewer, figure) | {"max_health": figure.max_health} if figure.sheet.stats else {}
        )
        return form, lambda intent: creation.roll_stats(intent, character_id=pk), context
    if step is Step.SKILLS:
        form = FocusForm(data, initial={"focus": figure.sheet.focus})
        return (
            form,
            lambda intent: creation.choose_focus(intent, character_id=pk, focus=form.cleaned_data["focus"]),
            {"skills": drafts.skill_rows(figure)},
        )
    if step is Step.TRAITS:
        form = TraitsForm(data, initial={"traits": [c.spec.get("key") for c in figure.conditions]})
        return (
            form,
            lambda intent: creation.choose_traits(
                intent, character_id=pk, keys=[t.key for t in form.cleaned_data["traits"]]
            ),
            {"traits": drafts.trait_rows(figure)},
        )
    if step is Step.GEAR:
        context = drafts.shop_context(viewer, figure, request.GET.get("q", ""))
        context |= {"budgets": STARTING_GEAR.items(), "cash": figure.sheet.cash, "body": figure.body}
        return form, lambda intent: creation.roll_budget(intent, character_id=pk), context
    form = DetailsForm(FIELDS, _DETAILS[step], data, figure)
    if step is Step.START:
        form.fields["location"].required = True
        form.initial["organisation"] = form.initial["organisation"] or _("neutral")
        starts.offer(viewer, form)
        return form, lambda intent: creation.submit(intent, character_id=pk, values=form.cleaned_data), {}
    return (
        form,
        lambda intent: creation.describe(intent, character_id=pk, step=step, values=form.cleaned_data),
        {},
    )


@campaign_view("GET", "POST")
def creation_step(request: HttpRequest, viewer: Viewer, character_id: str, number: int = 0) -> HttpResponse:
    figure = zone_figure(viewer, character_id)
    sheet_url = reverse("sheet", args=[viewer.campaign.slug, character_id])
    if not veterans.is_in_creation(figure):
        return redirect(sheet_url)
    draft = figure.character.zone_draft
    if not 1 <= number <= draft.reached:
        # The shop's own roll completes its step, so an empty pack means that the shopping is still to do.
        shopping = draft.reached == Step.START and not figure.items
        return redirect(step_url(viewer, character_id, Step.GEAR if shopping else draft.reached))
    step = Step(number)
    form, submit, context = _step_form(request, viewer, figure, step)
    stays = step in (Step.STATS, Step.GEAR)  # to show what was rolled
    following = sheet_url if step is Step.START else step_url(viewer, character_id, step + (not stays))
    context |= {"character": figure.character, "draft": draft, "reached": draft.reached}
    template = "details" if step in _DETAILS else step.name.lower()
    return step_page(request, viewer, TITLES, step, template, form, submit, lambda done: following, context)


@campaign_view("GET", "POST", gm_only=True)
def typed_roll(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    """The GM enters the draft's next roll from a real table."""
    roll = creation.roll_budget if zone_figure(viewer, character_id).sheet.stats else creation.roll_stats
    return typed_roll_dialog(request, viewer, lambda intent: roll(intent, character_id=character_id))


@campaign_view("GET", "POST")
def exchange(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    zone_figure(viewer, character_id)
    form = ExchangeForm(posted(request))
    sign = -1 if "sell" in request.POST else 1
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: shop.exchange(
            intent, character_id=character_id, points=sign * form.cleaned_data["points"]
        ),
        title=_("Exchange"),
        template="zone/creation/exchange.html",
        context={"rate": CASH_PER_GEAR_POINT},
    )


@campaign_view("GET", "POST", gm_only=True)
def enter(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = EnterForm(viewer, posted(request))

    def submit(intent: Intent) -> Done[str]:
        data = form.cleaned_data
        stats = {stat.value: data[stat] for stat in Stat}
        return making.enter(
            intent,
            name=data["name"],
            owner_id=data["owner"],
            stats=stats,
            focus=data["focus"],
            xp=data["xp"],
            cash=data["cash"],
        )

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("Enter an existing character"),
        context={
            "intro": _("No rolls and no budget. Skills start from the stats; change the rest on the sheet.")
        },
        go_to=lambda done: entered_url(viewer, done),
    )
