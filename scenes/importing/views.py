"""The page that takes a map's file, for a new scene or for one that the GM has."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted
from scenes.importing import actions, reading
from scenes.importing.forms import GroundForm, ImportForm
from scenes.pictures.grounds import Ground
from scenes.pictures.tiles import source_of
from scenes.selectors import kept_scene
from scenes.sight.loading import stage_of

_PAGE = "scenes/import.html"


@campaign_view("GET", "POST", gm_only=True)
def import_scene(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = ImportForm(posted(request), request.FILES or None)

    def submit(intent: Intent) -> Done[str]:
        sent = request.FILES.get("file")  # a file that came in parts was named by the page's script
        name = form.cleaned_data["name"] or reading.name_from(sent.name or "" if sent else "")
        return actions.import_scene(intent, name=name, plan=form.read())

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("A scene from a file"),
        button=_("Add the scene"),
        template=_PAGE,
        go_to=lambda done: viewer.address("edit-scene", str(done.entry.aside)),
    )


@campaign_view("GET", "POST", gm_only=True)
def ground(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    scene, back = kept_scene(viewer, scene_id), viewer.address("edit-scene", scene_id)
    if "remove" in request.POST:
        return finished(
            request, viewer, actions.remove_ground(intent_of(request, viewer), scene_id=scene_id), back
        )
    source = source_of(stage_of(scene))
    form = GroundForm(source if isinstance(source, Ground) else None, posted(request), request.FILES or None)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.set_ground(intent, scene_id=scene_id, plan=form.read()),
        title=_("The scene's map"),
        template=_PAGE,
        context={"scene": scene, "back": back},
        go_to=lambda done: back,
    )
