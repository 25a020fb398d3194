from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from scenes.selectors import kept_scene
from world.forms import optional_row
from world.selectors.places import known_places
from world.sites import actions
from world.sites.selectors import places_of_scenes


@campaign_view("GET", "POST", gm_only=True)
def tie(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    scene, place = kept_scene(viewer, scene_id), places_of_scenes(viewer).get(scene_id)
    form = forms.Form(posted(request), initial={"place_id": place and place.pk})
    form.fields["place_id"] = optional_row(_("Where"), known_places(viewer))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.tie_scene(intent, scene_id=scene_id, **form.cleaned_data),
        title=str(scene),
        context={"intro": _("When the party arrives at this place, you will be offered the scene.")},
    )
