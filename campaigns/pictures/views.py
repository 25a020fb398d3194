"""Sending a picture to those who know what it shows, and choosing the campaign's own."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.files.uploads import read_file
from campaigns.pictures import stored
from campaigns.pictures.actions import set_campaign_picture
from campaigns.pictures.forms import PortraitForm
from campaigns.pictures.selectors import knows
from campaigns.selectors.viewpoints import Eyes, seen_with
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show

_KEEP = {"Cache-Control": f"private, max-age={7 * 24 * 3600}, immutable"}  # a name never gets other contents


def _require_known(request: HttpRequest, viewer: Viewer, name: str) -> None:
    """Any member may put the shared screen up, and it sees what the whole party does."""
    if not (knows(viewer, name) or knows(seen_with(Eyes.PUBLIC, request, viewer), name)):
        raise Http404


@campaign_view("GET")
def picture(request: HttpRequest, viewer: Viewer, picture: str, full: bool = False) -> HttpResponse:
    _require_known(request, viewer, picture)
    return HttpResponse(read_file(picture) if full else stored.small(picture), "image/webp", headers=_KEEP)


@campaign_view("GET")
def enlarged(request: HttpRequest, viewer: Viewer, picture: str) -> HttpResponse:
    _require_known(request, viewer, picture)
    return show(request, viewer, "dialogs/picture.html", {"title": _("Picture"), "picture": picture})


@campaign_view("GET", "POST", gm_only=True)
def campaign_picture(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = PortraitForm(posted(request), request.FILES or None, initial={"picture": viewer.campaign.picture})
    form.fields["picture"].label = _("Picture")
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: set_campaign_picture(viewer, **form.cleaned_data),
        title=viewer.campaign.name,
        context={"intro": _("Members see it in their list of campaigns, and newcomers on the invitation.")},
    )
