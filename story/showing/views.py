"""The GM's buttons for showing."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from story.showing import actions
from story.showing.forms import ReadersForm


@campaign_view("GET", "POST", gm_only=True)
def show_to_some(request: HttpRequest, viewer: Viewer, kind: str, thing_id: str) -> HttpResponse:
    form = ReadersForm(viewer, posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.show_thing(intent, kind=kind, thing_id=thing_id, **form.cleaned_data),
        title=_("Show to chosen players"),
        button=_("Show"),
    )
