"""Notes, pictures and items, as things to show."""

from collections.abc import Iterable

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Audience
from campaigns.viewer import Viewer
from story.showing.kinds import Card, Showable
from world.folders.selectors import filed
from world.notes.actions import open_to
from world.notes.selectors import html_of, note_for, notes_for


class Notes(Showable):
    kind, title, icon = "note", _("Notes"), "document-text"

    def reveal(self, act: Act, key: str, to: Audience) -> str:
        note = note_for(act.viewer, key)
        open_to(act, note, to)
        return note.title

    def card(self, viewer: Viewer, key: str) -> Card | None:
        note = notes_for(viewer).filter(pk=key).first()
        if note is None:
            return None
        return Card(note.title, html_of(viewer, note), link=reverse("note", args=[viewer.campaign.slug, key]))

    def offered(self, viewer: Viewer) -> Iterable[tuple[str, str]]:
        return ((note.id, note.title) for note in filed(viewer).values())
