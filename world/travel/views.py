"""The GM's dialogs for a journey."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.models import Clock
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_data, form_dialog, show
from world.models import Journey
from world.travel import actions
from world.travel.forms import GoOnForm, JourneyForm
from world.travel.selectors import plan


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
    clock, seconds = viewer.campaign.clock, way.route.end.seconds
    end = clock.seconds + seconds
    arrival = clock.date_at(end) if end + clock.shift <= Clock.LAST_SECOND else None
    return {"plan": way, "arrival": arrival, "line": [[stone.x, stone.y] for stone in way.route.milestones]}


@campaign_view("GET", "POST", gm_only=True)
def set_out(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """With `?estimate`, only the distance and time for the form as it stands."""
    if "estimate" in request.GET:
        return show(request, viewer, "map/estimate.html", _estimate(viewer, request.GET))
    initial = {"points": request.GET.get("points", "")}
    form = JourneyForm(viewer, form_data(request), lead=request.GET.get("lead", ""), initial=initial)

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        return actions.set_out(intent, **form.way(), every=data["every"], threat=data["threat"])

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
    journey = get_object_or_404(Journey, campaign=viewer.campaign, pk=journey_id)
    form = GoOnForm(viewer, form_data(request), journey)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.go_on(intent, journey_id=journey_id),
        title=_("Journey"),
        button=_("Go on"),
    )
