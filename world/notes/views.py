"""Listing, reading and editing notes."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.files.uploads import send_upload
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from campaigns.views.posts import preview_of
from world.notes import actions, selectors
from world.notes.forms import NoteForm, TickForm


@campaign_view("GET")
def notes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"tab": "notes", "notes": selectors.listing(viewer)}
    return show(request, viewer, "notes/list.html", context)


@campaign_view("GET")
def read(request: HttpRequest, viewer: Viewer, note_id: str) -> HttpResponse:
    return show(request, viewer, "notes/note.html", {"tab": "notes", **selectors.reading(viewer, note_id)})


@campaign_view("GET", "POST")
def edit(request: HttpRequest, viewer: Viewer, note_id: str = "") -> HttpResponse:
    viewer.require_player()
    note = selectors.note_to_edit(viewer, note_id) if note_id else None
    if "preview" in request.POST:
        return preview_of(
            request, viewer, selectors.pictures_of(viewer, note) if note else None, row_id=note_id
        )
    form = NoteForm(viewer, note, posted(request), request.FILES)
    conflict: dict[str, Any] = {}

    def submit(intent: Intent) -> Done[str]:
        try:
            return actions.write_note(intent, note_id=note_id, **form.arguments())
        except actions.EditConflict:
            theirs = selectors.note_for(viewer, note_id)
            conflict.update(theirs=theirs, text=selectors.text_of(viewer, theirs))
            form.take_over(theirs)
            raise

    def its_page(done: Done[str]) -> str:
        slug, written = viewer.campaign.slug, done.value or note_id
        return reverse("note", args=[slug, written]) if written else reverse("notes", args=[slug])

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("Edit the note") if note else _("New note"),
        template="notes/edit.html",
        context={"conflict": conflict},
        go_to=its_page,
    )


@campaign_view("GET", "POST")
def delete(request: HttpRequest, viewer: Viewer, note_id: str) -> HttpResponse:
    return form_dialog(
        request,
        viewer,
        forms.Form(posted(request)),
        lambda intent: actions.delete_note(intent, note_id=note_id),
        title=selectors.note_to_delete(viewer, note_id).title,
        button=_("Delete the note"),
        context={"intro": _("The GM can bring it back from the journal.")},
        go_to=lambda _done: reverse("notes", args=[viewer.campaign.slug]),
    )


@campaign_view("GET")
def picture(request: HttpRequest, viewer: Viewer, note_id: str, picture_id: str) -> HttpResponse:
    for found in selectors.pictures_in(viewer, selectors.note_for(viewer, note_id)):
        if found.pk == picture_id:
            return send_upload(request, found.upload)
    raise Http404


@campaign_view("POST")
def tick(request: HttpRequest, viewer: Viewer, note_id: str) -> HttpResponse:
    form = TickForm(request.GET)
    if not form.is_valid():
        raise Http404
    done = actions.tick_task(intent_of(request, viewer), note_id=note_id, **form.cleaned_data)
    return finished(request, viewer, done)
