from django.http import HttpRequest, HttpResponse

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from story.people.selectors import person_card


@campaign_view("GET")
def person(request: HttpRequest, viewer: Viewer, person_id: str) -> HttpResponse:
    card = person_card(viewer, person_id)
    return show(request, viewer, "search/card.html", {"title": card.name, "text": card.text})
