from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from scenes.models import Cache
from scenes.preparing.dialogs import row_or_404
from scenes.preparing.tools import first_cell
from scenes.searching.forms import CacheForm
from scenes.searching.preparing import write_cache
from scenes.selectors import kept_scene


@campaign_view("GET", "POST", gm_only=True)
def cache(request: HttpRequest, viewer: Viewer, scene_id: str, cache_id: str = "") -> HttpResponse:
    kept_scene(viewer, scene_id)
    row = row_or_404(viewer, scene_id, Cache, cache_id) if cache_id else None
    form = CacheForm(viewer, posted(request), row)
    cell = first_cell(request.GET.get("cells", ""))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: write_cache(intent, scene_id=scene_id, cache_id=cache_id, **cell, **form.cleaned_data),
        title=_("A find"),
        template="scenes/editor/thing.html",
        context={"scene_id": scene_id, "things": cache_id},
    )
