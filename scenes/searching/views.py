from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from scenes.models import Cache
from scenes.preparing.tools import cells_in
from scenes.searching.forms import CacheForm
from scenes.searching.preparing import write_cache
from scenes.selectors import kept_scene


@campaign_view("GET", "POST", gm_only=True)
def cache(request: HttpRequest, viewer: Viewer, scene_id: str, cache_id: str = "") -> HttpResponse:
    row = rows_of(Cache, scene_id=kept_scene(viewer, scene_id).pk).first(id=cache_id)
    if cache_id and row is None:
        raise Http404
    form = CacheForm(viewer, posted(request), row)
    x, y = next(iter(cells_in(request.GET.get("cells", ""))), (0, 0))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: write_cache(
            intent, scene_id=scene_id, cache_id=cache_id, x=x, y=y, **form.cleaned_data
        ),
        title=_("A find"),
        template="scenes/editor/thing.html",
        context={"scene_id": scene_id, "things": cache_id},
    )
