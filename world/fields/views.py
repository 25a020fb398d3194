"""From a pin to its field, in one tap."""

from django.http import HttpRequest, HttpResponse

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, intent_of
from world.fields import actions


@campaign_view("POST", gm_only=True)
def cross_field(request: HttpRequest, viewer: Viewer, place_id: str) -> HttpResponse:
    done = actions.cross_field(intent_of(request, viewer), place_id=place_id)
    return finished(request, viewer, done, viewer.address("table"))
