"""The GM starts and stops seeing the campaign as one of its players does."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaigns.selectors.viewpoints import Eyes, session_key, viewable
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show


@campaign_view("GET", "POST", gm_only=True, eyes=Eyes.OWN)
def view_as(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Posting no member, or one who has since left, returns to the GM's own view."""
    members = viewable(viewer)
    if request.method != "POST":
        context = {"title": _("View as a player"), "members": members}
        return show(request, viewer, "campaigns/view_as.html", context)
    request.session.pop(session_key(viewer), None)
    for member in members:
        if str(member.pk) == request.POST.get("member"):
            request.session[session_key(viewer)] = member.pk
    return redirect(viewer.campaign)
