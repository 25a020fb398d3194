from django.http import HttpRequest, HttpResponse

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show


@campaign_view("GET")
def quests(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "world/page.html", {"tab": "quests"})
