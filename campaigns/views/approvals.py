"""Approving, declining and withdrawing an action that waits for the GM."""

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.actions.approvals import approve, decline
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, intent_of


@campaign_view("POST")
def answer(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    request_id, intent = request.POST.get("request", ""), intent_of(request, viewer)
    if not request_id.isalnum():
        raise Http404
    verdict = approve if "approve" in request.POST else decline
    return finished(request, viewer, verdict(intent, request_id=request_id))
