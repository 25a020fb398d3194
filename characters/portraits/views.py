"""The dialog behind the face on a sheet."""

from django.http import HttpRequest, HttpResponse

from campaigns.pictures.forms import PortraitForm
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from characters.portraits.actions import set_portrait
from characters.portraits.faces import portrait_of
from characters.selectors import kept_figure


@campaign_view("GET", "POST")
def portrait(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    viewer.require_player()
    character = kept_figure(viewer, character_id).character
    form = PortraitForm(posted(request), request.FILES or None, initial={"picture": portrait_of(character)})
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: set_portrait(intent, character_id=character_id, **form.cleaned_data),
        title=str(character),
        template="characters/portrait_form.html",
    )
