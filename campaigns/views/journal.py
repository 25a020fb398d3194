"""The journal: reading it, and talking in it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.forms.talk import TalkForm
from campaigns.pages.panels import sifting
from campaigns.pictures.selectors import face_url
from campaigns.selectors import journal, journal_filters
from campaigns.selectors.viewpoints import Eyes, seen_with
from campaigns.viewer import Viewer
from campaigns.views.base import (
    INVALID,
    campaign_view,
    finished,
    intent_of,
    is_htmx,
    show,
)
from campaigns.views.days import readers_days
from campaigns.voices import face_of
from campaigns.writing.transcript import DIALECTS

PAGE_SIZE = 50  # in entries, of which a long post counts for several
FIRST_PART = 25  # of a page that is not in memory, as the newest is. The rest comes as the reader nears it.
FACE_KEPT = 60  # seconds


def _page(
    request: HttpRequest, viewer: Viewer, talk_form: TalkForm | None = None, status: int = 200
) -> HttpResponse:
    """`before` pages back from an entry; `at` starts with one; `whole` asks for more than the first part."""
    before, at = request.GET.get("before", ""), request.GET.get("at", "")
    sift = sifting(viewer, request.GET)
    whole = "whole" in request.GET or not (before or at or sift.is_on)
    size = PAGE_SIZE if whole else FIRST_PART
    bookmark = journal_filters.bookmark_of(viewer)
    unread = journal_filters.unread_for(viewer, bookmark)  # before the page, so that it covers nothing unseen
    if sift.filters is None:
        page = journal.page_of(viewer, [], size)
    elif at or any(sift.filters.values()):
        below = journal.number_of(viewer, at or before) + bool(at) if at or before else journal.LAST_NUMBER
        with readers_days(request):
            page = journal_filters.sifted_page(viewer, size, below, **sift.filters)
    else:
        page = journal.page_for(viewer, size, before)
    page = page.within(size)
    context = {
        "page": page,
        "paged": bool(before or at),
        "is_first_part": not whole,
        "talk": talk_form,
        "sift": sift,
        "dialects": DIALECTS,
        "has_draft": bool(bookmark.draft),
        "newest": unread[0].id if unread else None,
        "unread_count": journal_filters.counted(unread),
        "unread": {
            mark.id
            for mark in page.marks
            if mark.number > bookmark.read_up_to and mark.actor_id != viewer.user.pk
        },
    }
    return show(request, viewer, "journal/page.html", context, status)


@campaign_view("GET")
def journal_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _page(request, viewer)


@campaign_view("POST")
def post(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form = TalkForm(viewer, request.POST)
    if not form.is_valid():
        if is_htmx(request):
            return show(request, viewer, "journal/talk.html", {"talk": form}, INVALID)
        return _page(request, viewer, form, INVALID)
    return finished(request, viewer, form.send(intent_of(request, viewer)))


@campaign_view("GET")
def face(request: HttpRequest, viewer: Viewer, speaker_id: str) -> HttpResponse:
    """A line outlasts its speaker's portrait, so it points here. A stranger looks like someone unpictured."""
    known = face_of(seen_with(Eyes.PUBLIC, request, viewer), speaker_id) or face_of(viewer, speaker_id)
    response = redirect(face_url(viewer.campaign.slug, *(known or ("", "person"))))
    response["Cache-Control"] = f"private, max-age={FACE_KEPT}"
    return response
