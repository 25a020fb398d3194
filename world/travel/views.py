"""The GM's dialogs for a journey."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.models import Clock
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_data, form_dialog, show
from world.travel import actions
from world.travel.forms import GoOnForm, JourneyForm
from world.travel.measuring import clock_seconds
from world.travel.selectors import halted, plan


def _estimate(viewer: Viewer, data: Any) -> dict[str, Any]:
    form = JourneyForm(viewer, data)
    if errors := [
        form.errors[name][0] for name in ("points", "characters", "vehicle") if name in form.errors
    ]:
        return {"obstacle": errors[0]}
    try:
        way = plan(viewer, **form.way())
    except Refusal as refusal:
        return {"obstacle": refusal.message}
    clock, seconds = viewer.campaign.clock, clock_seconds(way.route.end.seconds, form.cleaned_data["forced"])
    end = clock.seconds + seconds
    arrival = clock.date_at(end) if end + clock.shift <= Clock.LAST_SECOND else None
    line = [[stone.x, stone.y] for stone in way.route.milestones]
    return {"plan": way, "seconds": seconds, "arrival": arrival, "line": line}


@campaign_view("GET", "POST", gm_only=True)
def set_out(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """With `?estimate`, only the distance and time for the form as it stands."""
    if "estimate" in request.GET:
        return show(request, viewer, "map/estimate.html", _estimate(viewer, request.GET))
    initial = {"points": request.GET.get("points", "")}
    form = JourneyForm(viewer, form_data(request), lead=request.GET.get("lead", ""), initial=initial)

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        return actions.set_out(
            intent, **form.way(), every=data["every"], threat=data["threat"], forced=data["forced"]
        )

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("Journey"),
        button=_("Set out"),
        template="map/journey.html",
        context=_estimate(viewer, {field.name: field.value() for field in form}),
    )


@campaign_view("GET", "POST", gm_only=True)
def go_on(request: HttpRequest, viewer: Viewer, journey_id: str) -> HttpResponse:
    """With `?around`, round the hazard that they have halted at."""
    journey, around = halted(viewer, journey_id), "around" in request.GET
    form = GoOnForm(viewer, form_data(request), journey)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.go_on(
            intent, journey_id=journey_id, forced=form.cleaned_data["forced"], around=around
        ),
        title=_("Journey"),
        button=_("Go round") if around else _("Go on"),
    )
