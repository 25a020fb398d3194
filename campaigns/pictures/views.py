"""Sending a picture to those who know what it shows."""

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.files.uploads import read_file
from campaigns.pictures import stored
from campaigns.pictures.selectors import knows
from campaigns.selectors.viewpoints import Eyes, seen_with
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view

KEPT_SECONDS = 7 * 24 * 3600


def send(name: str, *, full: bool) -> HttpResponse:
    """A name never gets other contents, so the browser need not ask again."""
    headers = {"Cache-Control": f"private, max-age={KEPT_SECONDS}, immutable"}
    return HttpResponse(read_file(name) if full else stored.small(name), "image/webp", headers=headers)


@campaign_view("GET")
def picture(request: HttpRequest, viewer: Viewer, picture: str, full: bool = False) -> HttpResponse:
    """Any member may put the shared screen up, and it sees what the whole party does."""
    if not (knows(viewer, picture) or knows(seen_with(Eyes.PUBLIC, request, viewer), picture)):
        raise Http404
    return send(picture, full=full)
