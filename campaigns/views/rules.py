"""The campaign's rules page, where the GM also changes the settings."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaigns import game, rulebook
from campaigns.actions.house_rules import change_rule, write_own_rules
from campaigns.engine import Refusal
from campaigns.forms.rules import OwnRulesForm, RuleForm
from campaigns.selectors.calculators import titles
from campaigns.selectors.rules import own_rules, settings_of
from campaigns.viewer import Viewer
from campaigns.views.base import (
    INVALID,
    campaign_view,
    finished,
    form_dialog,
    intent_of,
    is_htmx,
    posted,
    show,
)


def _shown(rule: rulebook.Rule, viewer: Viewer, bound: RuleForm | None) -> dict[str, Any]:
    form = RuleForm(rule, viewer.settings)
    settings = settings_of(rule, viewer)
    return {
        "rule": rule,
        "settings": settings,
        "departs": any(setting.default for setting in settings),
        "form": bound if bound and bound.fields.keys() == form.fields.keys() else form,
        # A live refresh spares a form that was typed in. A new id makes it give way once the values change.
        "form_id": "-".join(f"{name}-{value:d}" for name, value in form.initial.items()),
    }


def _page(request: HttpRequest, viewer: Viewer, bound: RuleForm | None = None) -> HttpResponse:
    names = titles(viewer)
    topics = [
        {
            "topic": topic,
            "rules": [_shown(rule, viewer, bound) for rule in topic.rules],
            "tables": [table(viewer.settings) for table in topic.tables],
            "calculators": [(name, names[name].title) for name in topic.calculators],
        }
        for topic in game.topics(viewer.campaign.system)
    ]
    context = {"topics": topics, "own_rules": own_rules(viewer)}
    return show(request, viewer, "rules/page.html", context, INVALID if bound else 200)


@campaign_view("GET")
def rules_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _page(request, viewer)


@campaign_view("POST", gm_only=True)
def change(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    rule = game.adjustable_rules(viewer.campaign.system).get(request.POST.get("rule", ""))
    if rule is None:
        raise Http404
    form, reset = RuleForm(rule, viewer.settings, request.POST), "reset" in request.POST
    if form.is_valid() or reset:
        try:
            done = change_rule(
                intent_of(request, viewer), rule=rule.key, values=None if reset else form.cleaned_data
            )
        except Refusal as refusal:
            form.add_error(refusal.field, str(refusal.message))
        else:
            return (
                finished(request, viewer, done)
                if is_htmx(request)
                else redirect("rules", viewer.campaign.slug)
            )
    if is_htmx(request):
        return show(request, viewer, "rules/settings.html", _shown(rule, viewer, form), INVALID)
    return _page(request, viewer, form)


@campaign_view("GET", "POST", gm_only=True)
def write_house_rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    row = own_rules(viewer)
    form = OwnRulesForm(posted(request), initial={"text": row.text if row else ""})
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: write_own_rules(intent, **form.cleaned_data),
        title=_("House rules"),
    )
