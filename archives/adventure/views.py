"""The GM's page of adventures: ours, a file's preview, and saving their own."""

from typing import IO, Any

from django.core.files import File
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from archives.adventure import bundled, selectors
from archives.adventure import file as zipped
from archives.adventure.actions import bring
from archives.adventure.contents import Adventure, RowGraph
from archives.adventure.forms import ChoicesForm, SaveForm, UploadForm
from archives.adventure.gathering import gather, preparation
from archives.files import uploads_stored
from archives.models import Arrival
from archives.views import download
from campaigns.engine import Intent, Refusal
from campaigns.files import parts
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, campaign_view, finished, form_dialog, intent_of, posted, show
from characters.selectors import party_ids


def _page(request: HttpRequest, viewer: Viewer, form: UploadForm) -> HttpResponse:
    arrivals = list(selectors.arrival_cards(viewer))
    context = {
        "tab": "adventures",
        "form": form,
        "ours": bundled.bundled_for(viewer.campaign.system),
        "arrivals": arrivals,
        "added": {each.bundled for each in arrivals},
    }
    return show(request, viewer, "adventures/page.html", context, status=INVALID if form.is_bound else 200)


@campaign_view("GET", gm_only=True)
def adventures(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _page(request, viewer, UploadForm())


@campaign_view("GET", "POST", gm_only=True)
def add_bundled(request: HttpRequest, viewer: Viewer, adventure: str) -> HttpResponse:
    ours = bundled.one_of(viewer.campaign.system, adventure)
    is_repeat = Arrival.objects.filter(campaign=viewer.campaign, bundled=ours.key).exists()
    form = ChoicesForm(posted(request), is_repeat=is_repeat, has_characters=True, offer=not party_ids(viewer))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: bundled.add(intent, ours, **form.answers()),
        title=ours.name,
        button=_("Add to the campaign"),
        template="adventures/add.html",
        context={"intro": _("It arrives hidden from the players, and one Undo takes it all back.")},
        go_to=lambda done: viewer.address("adventures"),
    )


@campaign_view("GET", "POST", gm_only=True)
def save(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    def write(file: IO[bytes]) -> str:
        zipped.write(gather(viewer, form.cleaned_data["name"], form.picked), file)
        return form.cleaned_data["name"]

    form = SaveForm(preparation(viewer), posted(request), viewer.campaign.name)
    if form.is_valid():
        try:
            return download(write)
        except Refusal as refusal:
            form.add_error(None, str(refusal.message))
    context = {"tab": "adventures", "form": form}
    return show(request, viewer, "adventures/save.html", context, status=INVALID if form.is_bound else 200)


def _preview(viewer: Viewer, adventure: Adventure, answers: Any) -> dict[str, Any]:
    graph, here = RowGraph(adventure.tables), selectors.already_here(viewer.campaign, adventure)
    is_repeat = any(key in here for key in graph.everything())
    ready = any(not row["is_npc"] for row in adventure.tables.get("characters.character", ()))
    return {
        "tab": "adventures",
        "adventure": adventure,
        "groups": graph.things(),
        "here": here,
        "pictures": len(adventure.files()),
        "form": ChoicesForm(answers, is_repeat=is_repeat, has_characters=ready),
    }


def _take(request: HttpRequest, viewer: Viewer, file: File) -> HttpResponse:
    """The first request tries the import and rolls it back. The second, with the answers, makes it."""
    reader = zipped.opened(file)
    adventure, is_answer = zipped.read(reader, viewer.campaign.system), "confirmed" in request.POST
    context = _preview(viewer, adventure, request.POST if is_answer else None)
    if (form := context["form"]).is_valid():
        try:
            with uploads_stored(reader):
                done = bring(intent_of(request, viewer), adventure, **form.answers())
            return finished(request, viewer, done, viewer.address("adventures"))
        except Refusal as refusal:
            form.add_error(None, str(refusal.message))
    trial = bring(Intent(viewer, preview=True), adventure, copy=True).value
    context |= {"remarks": trial.remarks if trial else [], "ticket": parts.held_over(file)}
    return show(request, viewer, "adventures/preview.html", context, status=INVALID if is_answer else 200)


@campaign_view("GET", "POST", gm_only=True)
def bring_file(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            with form.cleaned_data["file"] as file:
                return _take(request, viewer, file)
        except Refusal as refusal:
            form.add_error("file", str(refusal.message))
    return _page(request, viewer, form)
