"""The notes that a viewer may read, and change."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.memory import remembered
from campaigns.viewer import Viewer
from campaigns.writing import gm_only, markdown, tasks
from campaigns.writing.taps import Controls
from world.notes.models import Note, NotePicture, NoteReader


def notes_for(viewer: Viewer) -> QuerySet[Note]:
    notes = Note.objects.filter(campaign=viewer.campaign).select_related("author").order_by("folded", "pk")
    chosen = NoteReader.objects.filter(user=viewer.user).values("note")
    return (
        notes
        if viewer.is_gm
        else notes.filter(Q(reach=Note.Reach.ALL) | Q(author=viewer.user) | Q(pk__in=chosen))
    )


def note_for(viewer: Viewer, note_id: str) -> Note:
    return get_object_or_404(notes_for(viewer), pk=note_id)


def keeps(viewer: Viewer, note: Note) -> bool:
    """Whether the viewer decides who reads it, and may delete it."""
    return viewer.is_gm or (viewer.plays and note.author_id == viewer.user.pk)


def may_edit(viewer: Viewer, note: Note) -> bool:
    return keeps(viewer, note) or (viewer.plays and note.open_to_edits)


def note_to_edit(viewer: Viewer, note_id: str) -> Note:
    note = note_for(viewer, note_id)
    if not may_edit(viewer, note):
        raise Http404
    return note


def note_to_delete(viewer: Viewer, note_id: str) -> Note:
    note = note_for(viewer, note_id)
    if not keeps(viewer, note):
        raise Http404
    return note


def text_of(viewer: Viewer, note: Note) -> str:
    """All of its source that may go to this viewer."""
    return gm_only.as_read(note.text, by_gm=viewer.is_gm)


def pictures_in(viewer: Viewer, note: Note) -> list[NotePicture]:
    text = text_of(viewer, note)
    return [
        picture for picture in note.pictures.select_related("upload").order_by("pk") if picture.key in text
    ]


def _addresses(viewer: Viewer, pictures: list[NotePicture]) -> dict[str, str]:
    return {p.key: reverse("note-picture", args=[viewer.campaign.slug, p.note_id, p.pk]) for p in pictures}


def pictures_of(viewer: Viewer, note: Note) -> dict[str, str]:
    """Their addresses, by key."""
    return _addresses(viewer, pictures_in(viewer, note))


def html_of(viewer: Viewer, note: Note) -> SafeString:
    """With whatever this viewer may tap in it."""
    return _html(viewer, note, pictures_in(viewer, note))


def _html(viewer: Viewer, note: Note, pictures: list[NotePicture]) -> SafeString:
    slug, layout = viewer.campaign.slug, tasks.layout_of(text_of(viewer, note))
    controls = Controls(
        roll_url=reverse("post", args=[slug]) if viewer.plays else "",
        rolls_openly=note.reach == Note.Reach.ALL,
        tick_url=f"{reverse('tick-task', args=[slug, note.pk])}?layout={layout}" * may_edit(viewer, note),
    )
    links = markdown.Links(viewer).within(note.pk)
    return markdown.render(note.text, links, _addresses(viewer, pictures), controls=controls)


@remembered
def listing(viewer: Viewer) -> list[Note]:
    return list(notes_for(viewer).defer("text", "folded"))


@remembered
def reading(viewer: Viewer, note_id: str) -> dict[str, Any]:
    note = note_for(viewer, note_id)
    kept, pictures = keeps(viewer, note), pictures_in(viewer, note)
    return {
        "note": note,
        "html": _html(viewer, note, pictures),
        "pictures": pictures,
        "kept": kept,
        "editable": may_edit(viewer, note),
        "readers": [reader.user for reader in note.readers.select_related("user")] if kept else [],
    }
