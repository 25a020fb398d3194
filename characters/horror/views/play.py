"""Checks, medicines and advances."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from campaigns.words import listed, phrase
from characters.horror.actions import aid, checks, growth
from characters.horror.forms.play import BANK, LEARN, AdvanceForm, CheckForm, DoseForm
from characters.horror.selectors import horror_figure
from inventory.horror.modifiers import rating_name
from rules.horror.checks import chance_of, critical_up_to, held, odds_of
from rules.horror.terms import Skill, Why


@campaign_view("GET", "POST")
def check(request: HttpRequest, viewer: Viewer, character_id: str, key: str) -> HttpResponse:
    """A chance with its working, and the options of its roll."""
    what = checks.rating_for(key)
    chance = chance_of(horror_figure(viewer, character_id).body_for(gm=viewer.is_gm), what)
    form = CheckForm(viewer, posted(request), chance)
    critical = critical_up_to(held(chance).total, viewer.settings)
    heading = phrase(
        _("Chance %(chance)s%%, critical up to %(critical)s"), chance=odds_of(chance).total, critical=critical
    )
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: checks.check(
            intent, character_id=character_id, key=key, situation=form.cleaned_data["situation"]
        ),
        title=rating_name(what),
        button=_("Roll"),
        template="characters/check.html",
        context={"workings": [(heading, odds_of(chance))]},
    )


@campaign_view("GET", "POST")
def dose(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    form = DoseForm(viewer, posted(request), horror_figure(viewer, character_id))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: aid.dose(
            intent,
            character_id=character_id,
            item_id=form.cleaned_data["item"],
            target_id=form.cleaned_data["target"],
            anyway=form.cleaned_data["anyway"],
        ),
        title=_("Medicines"),
        button=_("Apply"),
    )


@campaign_view("GET", "POST")
def advance(request: HttpRequest, viewer: Viewer, character_id: str, key: str) -> HttpResponse:
    figure, skill = horror_figure(viewer, character_id), checks.rating_for(key)
    if not isinstance(skill, Skill):
        raise Http404
    form = AdvanceForm(viewer, posted(request), figure, skill)

    def submit(intent: Intent) -> Done[Any]:
        way, _colon, choice = form.cleaned_data["key"].partition(":")
        if way == BANK:
            return growth.bank(intent, character_id=character_id, skill=key)
        spend = growth.take_ability if way == LEARN else growth.advance
        return spend(intent, character_id=character_id, skill=key, key=choice)

    title = listed([Why.ADVANCE, skill], ": ")
    return form_dialog(
        request, viewer, form, submit, title=title, button=_("Apply"), template="horror/pick.html"
    )
