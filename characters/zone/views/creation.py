"""Guided creation, and the GM's free entry."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from characters import starts
from characters.forms.sheet import DetailsForm, whose
from characters.views.creation import Page, Wizard, entered_url, typed_roll_dialog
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


def _details_page(viewer: Viewer, figure: ZoneFigure, step: Step, data: Any) -> Page:
    pk, form = figure.pk, DetailsForm(FIELDS, _DETAILS[step], data, figure)
    if step is not Step.START:
        return Page(
            "details",
            form,
            lambda intent: creation.describe(intent, character_id=pk, step=step, values=form.cleaned_data),
        )
    form.fields["location"].required = True
    form.initial["organisation"] = form.initial["organisation"] or _("neutral")
    starts.offer(viewer, form)
    return Page(
        "details", form, lambda intent: creation.submit(intent, character_id=pk, values=form.cleaned_data)
    )


class ZoneWizard(Wizard[ZoneFigure, Step]):
    titles = TITLES

    def figure(self, viewer: Viewer, character_id: str) -> ZoneFigure:
        return zone_figure(viewer, character_id)

    def first_page(self, request: HttpRequest) -> Page:
        form = DetailsForm(FIELDS, _DETAILS[Step.NAME], posted(request))
        return Page("details", form, lambda intent: creation.begin(intent, name=form.cleaned_data["name"]))

    def resume_at(self, figure: ZoneFigure, reached: int) -> int:
        """The shop's own roll completes its step, so an empty pack means that the shopping is still to do."""
        return Step.GEAR if reached == Step.START and not figure.items else reached

    def page(self, request: HttpRequest, viewer: Viewer, figure: ZoneFigure, step: Step) -> Page:
        data, pk = posted(request), figure.pk
        if step is Step.STATS:
            context = (
                sheet_context(viewer, figure) | {"max_health": figure.max_health}
                if figure.sheet.stats
                else {}
            )
            return Page(
                "stats", forms.Form(data), partial(creation.roll_stats, character_id=pk), context, stays=True
            )
        if step is Step.SKILLS:
            focus = FocusForm(data, initial={"focus": figure.sheet.focus})
            return Page(
                "skills",
                focus,
                lambda intent: creation.choose_focus(
                    intent, character_id=pk, focus=focus.cleaned_data["focus"]
                ),
                {"skills": drafts.skill_rows(figure)},
            )
        if step is Step.TRAITS:
            traits = TraitsForm(data, initial={"traits": [c.spec.get("key") for c in figure.conditions]})
            return Page(
                "traits",
                traits,
                lambda intent: creation.choose_traits(
                    intent, character_id=pk, keys=[t.key for t in traits.cleaned_data["traits"]]
                ),
                {"traits": drafts.trait_rows(viewer, figure)},
            )
        if step is Step.GEAR:
            context = drafts.shop_context(viewer, figure, request.GET.get("q", ""))
            context |= {"budgets": STARTING_GEAR.items(), "cash": figure.sheet.cash, "body": figure.body}
            return Page(
                "gear", forms.Form(data), partial(creation.roll_budget, character_id=pk), context, stays=True
            )
        return _details_page(viewer, figure, step, data)


begin = campaign_view("GET", "POST")(ZoneWizard().begin)
creation_step = campaign_view("GET", "POST")(ZoneWizard().step)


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
            stats=stats,
            focus=data["focus"],
            xp=data["xp"],
            cash=data["cash"],
            **whose(data["owner"]),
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
