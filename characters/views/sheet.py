"""A character's sheet, its fields and its workings."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.engine import Refusal
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, campaign_view, finished, intent_of, is_htmx, posted, show
from characters import veterans
from characters.actions.health import change_health
from characters.actions.sheet import EditConflict, edit
from characters.forms.sheet import EditForm, HealthForm
from characters.game import game_of
from characters.models import Status
from characters.selectors import card_for, kept_figure


@campaign_view("GET")
def sheet(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    figure, system = kept_figure(viewer, character_id), viewer.campaign.system
    if veterans.is_in_creation(figure):
        return redirect(f"{system}-creation", viewer.campaign.slug, character_id)
    context = {
        "figure": figure,
        "character": figure.character,
        "card": card_for(viewer, figure),
        "editable": viewer.is_gm
        or (viewer.plays and figure.character.status in (Status.ACTIVE, Status.DRAFT)),
        "fields": {
            key: {"key": key, "label": field.label, "value": field.read(figure), "prose": field.is_prose}
            for key, field in game_of(viewer).sheet_fields(viewer, figure).items()
        },
        **game_of(viewer).sheet_context(viewer, figure, request.GET.get("pack", "")),
    }
    context["editing"] = context["editable"] and "edit" in request.GET
    return show(request, viewer, f"{system}/sheet/page.html", context)


@campaign_view("GET", "POST")
def edit_field(request: HttpRequest, viewer: Viewer, character_id: str, key: str) -> HttpResponse:
    figure = kept_figure(viewer, character_id)
    field = game_of(viewer).sheet_fields(viewer, figure).get(key)
    if field is None:
        raise Http404
    form = EditForm(
        key, field, field.read(figure), request.POST.copy() if posted(request) is not None else None
    )
    if form.is_valid():
        value, relative = form.change()
        try:
            done = edit(
                intent_of(request, viewer),
                character_id=character_id,
                key=key,
                value=value,
                relative=relative,
                seen=form.cleaned_data["seen"],
            )
        except Refusal as refusal:
            form.add_error("value", str(refusal.message))
            if isinstance(refusal, EditConflict):
                form.data["seen"] = refusal.seen  # type: ignore[index]
        else:
            back = "" if is_htmx(request) else viewer.address("sheet", character_id)
            return finished(request, viewer, done, back)
    context = {"form": form, "key": key, "field": field, "title": figure}
    template = "characters/editor.html" if is_htmx(request) else "characters/editor_page.html"
    return show(request, viewer, template, context, INVALID if form.is_bound else 200)


@campaign_view("POST")
def health(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    figure = kept_figure(viewer, character_id)
    form = HealthForm(request.POST)
    if form.is_valid():
        value, relative = form.cleaned_data["change"]
        try:
            done = change_health(
                intent_of(request, viewer), character_id=character_id, value=value, relative=relative
            )
        except Refusal as refusal:
            form.add_error("change", str(refusal.message))
        else:
            return finished(request, viewer, done)
    return show(
        request,
        viewer,
        "characters/health.html",
        {"card": card_for(viewer, figure), "health_form": form},
        INVALID,
    )


@campaign_view("GET")
def working(request: HttpRequest, viewer: Viewer, character_id: str, key: str) -> HttpResponse:
    explain = game_of(viewer).workings(viewer, kept_figure(viewer, character_id)).get(key)
    if explain is None:
        raise Http404
    found = explain()
    return show(
        request,
        viewer,
        "dialogs/working.html",
        {"title": found.title, "workings": found.tables, "note": found.note},
    )
