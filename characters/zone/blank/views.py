"""Importing a blank with a preview, and downloading a sheet."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, campaign_view, form_dialog, show
from campaigns.words import word
from characters.models.character import EFFECT
from characters.zone.blank.actions import import_character
from characters.zone.blank.forms import QuestionsForm
from characters.zone.blank.labels import LABELS
from characters.zone.blank.reading import RESISTANCE, Blank, read_blank
from characters.zone.selectors import zone_figure
from inventory.models.catalogue import name_of
from inventory.spreadsheets import files
from inventory.spreadsheets.cells import Unreadable
from inventory.spreadsheets.uploads import UploadForm
from rules.zone.terms import Skill

TITLE = _("Import from a spreadsheet")


def _preview(blank: Blank) -> dict[str, Any]:
    read = [(key, label, blank.values[key]) for key, label in LABELS.items() if key in blank.values]
    groups = [(_("Dossier"), ""), (LABELS["stats"], "stat"), (LABELS["skills"], "skill")]
    return {
        "blank": blank,
        "groups": [
            (title, [(label, value) for key, label, value in read if key.rpartition("-")[0] == group])
            for title, group in groups
        ],
        "focus": [word(Skill(name)) for name in blank.focus],
        "gifts": [word(name_of(spec)) for _kind, spec in blank.gifts]
        + [kept.listed_as for kept in blank.state.conditions if kept.kind != EFFECT],
        "effects": [kept.listed_as for kept in blank.state.conditions if kept.kind == EFFECT],
        "kept": [thing for thing in blank.things if thing.kept],
        "matched": [thing for thing in blank.things if thing.key and not thing.kept],
        "lacks_skills": any(f"skill-{skill}" not in blank.values for skill in Skill),
        "rolls_resistance": blank.values.get(RESISTANCE) is None,
    }


def _questions(request: HttpRequest, viewer: Viewer, blank: Blank, ticket: str) -> HttpResponse:
    form = QuestionsForm(viewer, blank, request.POST if "ticket" in request.POST else None)

    def next_page(done: Done[Any]) -> str:
        slug = viewer.campaign.slug
        return reverse("sheet", args=[slug, done.value]) if done.value else reverse("characters", args=[slug])

    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: import_character(intent, **form.arguments()),
        title=TITLE,
        button=_("Add to the party") if viewer.is_gm else _("Send to the GM"),
        template="zone/blank/preview.html",
        context={"ticket": ticket, **_preview(blank)},
        go_to=next_page,
    )


@campaign_view("GET", "POST")
def import_blank(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form = UploadForm(request)
    if form.is_valid():
        try:
            blank = read_blank(viewer, form.cleaned_data["data"])
        except Unreadable as error:
            form.add_error("file", str(error))
        else:
            return _questions(request, viewer, blank, form.hold())
    context = {
        "form": form,
        "title": TITLE,
        "button": _("Preview"),
        "intro": _("Any layout will do, if each value stands beside or below its label: Name, Health, STR."),
    }
    return show(request, viewer, "dialogs/form.html", context, INVALID if form.is_bound else 200)


@campaign_view("GET")
def download(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    from characters.zone.blank import export  # its openpyxl would slow every start

    figure = zone_figure(viewer, character_id)
    name = slugify(str(figure.character), allow_unicode=True) or character_id
    return files.download(export.workbook(viewer, figure), name, "xlsx")
