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
from world.folders.selectors import crumbs, folders_of
from world.folders.views import address_of, chosen_folder
from world.notes import actions, selectors
from world.notes.forms import NoteForm, TickForm


@campaign_view("GET")
def read(request: HttpRequest, viewer: Viewer, note_id: str) -> HttpResponse:
    context = selectors.reading(viewer, note_id)
    way = crumbs(context["note"].folder) if context["kept"] else []
    return show(request, viewer, "notes/note.html", {"tab": "notes", "crumbs": way, **context})


@campaign_view("GET", "POST")
def edit(request: HttpRequest, viewer: Viewer, note_id: str = "") -> HttpResponse:
    viewer.require_player()
    note = selectors.note_to_edit(viewer, note_id) if note_id else None
    if "preview" in request.POST:
        return preview_of(
            request, viewer, selectors.pictures_of(viewer, note) if note else None, row_id=note_id
        )
    form = NoteForm(viewer, note, posted(request), request.FILES)
    if note is None:
        form.initial["folder"] = chosen_folder(request)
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
        context={"conflict": conflict, "folders": folders_of(viewer)},
        go_to=its_page,
    )


@campaign_view("GET", "POST")
def delete(request: HttpRequest, viewer: Viewer, note_id: str) -> HttpResponse:
    note = selectors.note_to_delete(viewer, note_id)
    return form_dialog(
        request,
        viewer,
        forms.Form(posted(request)),
        lambda intent: actions.delete_note(intent, note_id=note_id),
        title=note.title,
        button=_("Delete the note"),
        context={"intro": _("The GM can bring it back from the journal.")},
        go_to=lambda _done: address_of(viewer, note.folder),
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
