"""Checks and first aid."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import asks_odds, campaign_view, form_data, form_dialog, show
from campaigns.words import word
from characters.zone.actions import aid, checks
from characters.zone.forms.play import CheckForm, TreatForm
from characters.zone.selectors import zone_figure
from rules.zone.checks import check_modifier
from rules.zone.terms import Stat


@campaign_view("GET", "POST")
def check(request: HttpRequest, viewer: Viewer, character_id: str, key: str) -> HttpResponse:
    """A stat or skill with its working, and the options of its roll."""
    figure = zone_figure(viewer, character_id)
    what, body = checks.rating_for(viewer, figure, key), figure.body
    form = CheckForm(viewer, form_data(request))
    modifier = check_modifier(body, what)
    odds = {"percent": form.percent(modifier.total, viewer.settings), "live": True}
    if asks_odds(request):
        return show(request, viewer, "zone/checks/odds.html", odds)
    workings = [(_("Modifier"), modifier)]
    value = body.stat(what) if isinstance(what, Stat) else body.skill(what)
    if len(value.parts) > 1 and (isinstance(what, Stat) or what in body.skills):
        workings.insert(0, (_("Value"), value))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: checks.check(intent, character_id=character_id, key=key, **form.answers()),
        title=word(what),
        button=_("Roll"),
        template="zone/checks/dialog.html",
        context={"workings": workings, **odds},
    )


@campaign_view("GET", "POST")
def treat(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    form = TreatForm(viewer, form_data(request), zone_figure(viewer, character_id))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: aid.treat(
            intent,
            character_id=character_id,
            item_id=form.cleaned_data["item"],
            target_id=form.cleaned_data["target"],
            anyway=form.cleaned_data["anyway"],
        ),
        title=_("First aid"),
        button=_("Apply"),
    )
