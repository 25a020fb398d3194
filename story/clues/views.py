from django.http import Http404, HttpRequest, HttpResponse

from campaigns.files.uploads import send_upload
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from story.clues.selectors import clue_card, known_clue


@campaign_view("GET")
def clue(request: HttpRequest, viewer: Viewer, clue_id: str) -> HttpResponse:
    card = clue_card(viewer, clue_id)
    return show(request, viewer, "clues/clue.html", {"card": card, "title": card.name})


@campaign_view("GET")
def picture(request: HttpRequest, viewer: Viewer, clue_id: str) -> HttpResponse:
    if (upload := known_clue(viewer, clue_id).picture) is None:
        raise Http404
    return send_upload(request, upload)
