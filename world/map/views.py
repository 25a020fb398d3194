"""The map page and its dialogs."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.gzip import re_accepts_gzip
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from combat.selectors import sides
from rules.travel import WIDTH
from world.map import actions, panels, pictures, selectors, tiling, whereabouts
from world.map.forms.atlas import CalibrationForm, PictureForm, SettingsForm
from world.map.forms.features import FORMS, MarkerForm, PutForm, ShapeForm, form_of, hazard_forms
from world.map.forms.fields import kilometres
from world.models import Atlas
from world.selectors.places import known_places
from world.travel.selectors import ON_FOOT

_NEW = {
    "place": _("New place"),
    "road": _("New road"),
    "territory": _("New territory"),
    "marker": _("New marker"),
}
_LAYERS = {
    "party": _("Party"),
    "places": _("Places"),
    "hazards": _("Anomalies and hazards"),
    "territories": _("Territories"),
    "roads": _("Roads"),
    "markers": _("Markers"),
}
_DIALOG = "map/form.html"


@campaign_view("GET")
def page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    atlas, system = Atlas.of(viewer.campaign), viewer.campaign.system
    context = {
        "features": panels.features(viewer),
        "atlas": atlas,
        "width": WIDTH,
        "drawing": f"maps/{system}.svg",
        "tile": tiling.TILE,
        "levels": atlas.tiles and tiling.top_level(atlas.tiles.width, atlas.tiles.height),
        "on_foot": ON_FOOT,
        "layers": _LAYERS,
        "fighting": bool(sides(viewer)),
    }
    if viewer.is_gm:
        context |= {
            "hazards": hazard_forms(viewer),
            "off_the_map": selectors.off_the_map(viewer),
            "cutting": pictures.progress(viewer.campaign) is not None,
        }
    return show(request, viewer, "map/page.html", context)


@campaign_view("GET")
def places(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    drawn = panels.places(viewer)
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        return HttpResponse(drawn.gzipped, headers={"Content-Encoding": "gzip"})
    return HttpResponse(drawn.html)


@campaign_view("GET")
def place_more(request: HttpRequest, viewer: Viewer, place_id: str) -> HttpResponse:
    return show(request, viewer, "map/place_more.html", selectors.place_more(viewer, place_id))


@campaign_view("GET")
def tile(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """`?at=level/column/row&of=` the picture's id. With that id, a browser may keep a tile unasked."""
    tiles = Atlas.of(viewer.campaign).tiles
    if tiles is None or request.GET.get("of") != tiles.pk:
        raise Http404
    headers = {"Cache-Control": "private, max-age=86400"}
    return HttpResponse(pictures.read_tile(tiles, request.GET.get("at", "")), "image/webp", headers=headers)


@campaign_view("GET", "POST", gm_only=True)
def add(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    hazard = hazard_forms(viewer).get(request.GET.get("hazard", "")) if kind == "place" else None
    title = hazard.title if hazard else _NEW[kind]
    points = request.GET.get("points", "")
    form = (hazard or FORMS[kind])(viewer, posted(request), points=points, files=request.FILES)

    def submit(intent: Intent) -> Done[str]:
        return actions.add(intent, kind=kind, points=form.cleaned_data["points"], values=form.values())

    return form_dialog(request, viewer, form, submit, title=title, template=_DIALOG)


@campaign_view("GET", "POST")
def add_marker(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form = MarkerForm(viewer, posted(request), points=request.GET.get("points", ""))

    def submit(intent: Intent) -> Done[str]:
        return actions.add_marker(intent, points=form.cleaned_data["points"], values=form.values())

    return form_dialog(request, viewer, form, submit, title=_NEW["marker"])


@campaign_view("GET", "POST")
def edit(request: HttpRequest, viewer: Viewer, feature_id: str) -> HttpResponse:
    feature = selectors.kept_feature(viewer, feature_id)
    form = form_of(viewer, feature)(viewer, posted(request), feature, files=request.FILES)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.edit(intent, feature_id=feature_id, values=form.values()),
        title=feature.name,
        template=_DIALOG,
    )


@campaign_view("POST")
def reshape(request: HttpRequest, viewer: Viewer, feature_id: str) -> HttpResponse:
    least = form_of(viewer, selectors.kept_feature(viewer, feature_id)).least_points
    form = ShapeForm(least, request.POST)
    if not form.is_valid():
        raise Refusal(str(form.errors["points"][0]))
    done = actions.reshape(intent_of(request, viewer), feature_id=feature_id, **form.cleaned_data)
    return finished(request, viewer, done)


@campaign_view("GET", "POST", gm_only=True)
def put(request: HttpRequest, viewer: Viewer, place_id: str) -> HttpResponse:
    place = get_object_or_404(known_places(viewer), pk=place_id)
    form = PutForm(viewer, posted(request))

    def submit(intent: Intent) -> Done[None]:
        return whereabouts.put(intent, character_ids=form.cleaned_data["characters"], place_id=place_id)

    context = {"intro": _("They are moved at once, and no time passes.")}
    return form_dialog(request, viewer, form, submit, title=place.name, button=_("Put here"), context=context)


@campaign_view("GET", "POST", gm_only=True)
def settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """With `?units=`, the scale comes from a line measured with the ruler."""
    atlas = Atlas.of(viewer.campaign)
    initial = {"metres": kilometres(atlas.metres), "start_threat": atlas.start_threat}
    form = (
        CalibrationForm(posted(request), initial={"units": request.GET["units"]})
        if "units" in request.GET
        else SettingsForm(posted(request), initial=initial)
    )

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        return actions.set_scale(intent, metres=data["metres"], start_threat=data.get("start_threat"))

    return form_dialog(request, viewer, form, submit, title=_("Scale of the map"))


@campaign_view("GET", "POST", gm_only=True)
def picture(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A POST chooses the uploaded picture, the built-in one, or none."""
    if request.method != "POST":
        context = {
            "title": _("Picture of the map"),
            "cutting": pictures.progress(viewer.campaign) is not None,
            "form": PictureForm(),
            "megabytes": pictures.MOST_MEGABYTES,
            "megapixels": tiling.MOST_MEGAPIXELS,
        }
        return show(request, viewer, "map/picture.html", context)
    choice = request.POST.get("choice")
    tiles = None if choice in ("built-in", "blank") else pictures.collect(viewer.campaign)
    done = actions.set_picture(intent_of(request, viewer), tiles=tiles, built_in=choice == "built-in")
    return finished(request, viewer, done)


@campaign_view("GET", "POST", gm_only=True)
def upload(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """POST the file; GET how far the cutting is."""
    if request.method == "POST":
        form = PictureForm(request.POST, request.FILES)
        if not form.is_valid():
            raise Refusal(str(next(iter(form.errors.values()))[0]))
        pictures.receive(viewer.campaign, form.cleaned_data["file"])
    state = pictures.progress(viewer.campaign)
    return JsonResponse({"percent": state.percent if state else 0, "ended": state is None or state.ended})
