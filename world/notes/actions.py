"""Writing, sharing and deleting notes."""

from typing import TypedDict

from django.utils.translation import gettext_lazy as _

from campaigns.engine import PLAYERS, Act, Audience, Refusal, action, gm_and
from campaigns.files.uploads import Stored, keep_upload
from campaigns.words import phrase
from campaigns.writing import markdown
from rules.text import fold
from world.notes.models import Note, NotePicture, NoteReader
from world.notes.selectors import keeps, note_to_delete, note_to_edit


class Sharing(TypedDict):
    reach: str
    reader_ids: list[int]
    open_to_edits: bool


class EditConflict(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _(
                "Someone has changed this note meanwhile. Your text is intact, and theirs is below. "
                "Saving again replaces theirs."
            )
        )


def _set_readers(act: Act, note: Note, user_ids: list[int]) -> None:
    wanted = set(user_ids) & set(act.campaign.memberships.values_list("user_id", flat=True))
    for reader in note.readers.exclude(user_id__in=wanted):
        reader.delete()
    for user_id in sorted(wanted - set(note.reader_ids)):
        NoteReader.objects.create(note=note, user_id=user_id)


def _tell(act: Act, note: Note, before: Audience | None) -> None:
    link, now = f"world/notes/{note.pk}/", note.audience
    had = before or gm_and(note.author_id)
    text = _("Note changed: %(title)s") if before else _("New note: %(title)s")
    new = Audience() if had.players else PLAYERS if now.players else Audience(users=now.users - had.users)
    if new.players:
        act.say(phrase(_("Handout: %(title)s"), title=note.title), now, tone="good", link=link)
    else:
        act.say(phrase(text, title=note.title), had & now, link=link)
        act.say(phrase(_("Handout: %(title)s"), title=note.title), new, tone="good", link=link)
    if had.players:
        act.show_changes()


@action("world.write_note", replayed=False)
def write_note(
    act: Act,
    *,
    title: str,
    text: str,
    note_id: str = "",
    seen: str = "",
    sharing: Sharing | None = None,
    picture: Stored | None = None,
) -> str:
    """`seen` is the version that the editor was opened on. A new picture goes at the end of the text."""
    note = note_to_edit(act.viewer, note_id) if note_id else Note(campaign=act.campaign, author=act.author)
    if note_id and seen != note.version:
        raise EditConflict
    before, key = note.audience if note_id else None, act.new_id()[:6]
    note.title, note.text = title, f"{text}\n\n![]({key})".strip() if picture else text
    note.folded = fold(f"{title} {markdown.plain(text)}")
    sharing = sharing if keeps(act.viewer, note) else None
    if sharing:
        note.reach, note.open_to_edits = sharing["reach"], sharing["open_to_edits"]
    note.save()
    if sharing:
        _set_readers(act, note, sharing["reader_ids"] if note.reach == Note.Reach.CHOSEN else [])
    for old in note.pictures.all():
        if old.key not in text:
            old.delete()
    if picture:
        NotePicture.objects.create(note=note, upload=keep_upload(act, picture), key=key)
    _tell(act, note, before)
    return note.pk


@action("world.delete_note", replayed=False)
def delete_note(act: Act, *, note_id: str) -> None:
    note = note_to_delete(act.viewer, note_id)
    act.say(phrase(_("Note deleted: %(title)s"), title=note.title), note.audience)
    note.delete()
