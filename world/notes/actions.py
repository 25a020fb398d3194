"""Writing, sharing and deleting notes."""

from typing import TypedDict

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, PLAYERS, Act, Audience, Refusal, action, gm_and
from campaigns.files.uploads import Stored, keep_upload
from campaigns.words import phrase
from campaigns.writing import gm_only, markdown, tasks
from rules.text import fold
from world.folders.paths import aliases_in
from world.notes.models import Note, NotePicture, NoteReader
from world.notes.selectors import keeps, note_to_delete, note_to_edit, text_of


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


def folded(title: str, text: str) -> str:
    whole = f" {markdown.plain(text, for_gm=True)}" if gm_only.has_secrets(text) else ""
    return fold(f"{title} {markdown.plain(text)}{whole}")


def open_to(act: Act, note: Note, readers: Audience) -> None:
    """Within any action. Whoever reads it already goes on reading."""
    if note.reach == Note.Reach.ALL or not (readers.players or readers.users - note.audience.users):
        return
    note.reach = Note.Reach.ALL if readers.players else Note.Reach.CHOSEN
    note.save()
    _set_readers(act, note, [] if readers.players else [*note.reader_ids, *readers.users])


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
    handout: bool | None = None,
    folder: str | None = None,
) -> str:
    """`seen` is the version that the editor was opened on. A new picture goes at the end of the text."""
    note = note_to_edit(act.viewer, note_id) if note_id else Note(campaign=act.campaign, author=act.author)
    if note_id and seen != note.version_as_read(by_gm=act.viewer.is_gm):
        raise EditConflict
    before, key = note.audience if note_id else None, act.new_id()[:6]
    known = note.version_as_read(by_gm=False) if note_id else ""
    text = f"{text}\n\n![]({key})".strip() if picture else text
    if not act.viewer.is_gm:
        text = gm_only.with_secrets_of(note.text, text)
    elif handout is not None:
        note.handout = handout
    note.title, note.text, note.folded = title, text, folded(title, text)
    note.aliases = aliases_in(text)
    if folder is not None and keeps(act.viewer, note):
        note.folder = folder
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
    if act.viewer.is_gm and known == note.version_as_read(by_gm=False):
        act.say(phrase(_("Note changed: %(title)s"), title=title), GM, link=f"world/notes/{note.pk}/")
    else:
        _tell(act, note, before)
    return note.pk


@action("world.tick_task", replayed=False)
def tick_task(act: Act, *, note_id: str, layout: str, box: int, done: bool) -> None:
    """`layout` is that of the text on the screen, whose boxes `box` counts."""
    note = note_to_edit(act.viewer, note_id)
    found = tasks.ticked(note.text, box, done=done, by_gm=act.viewer.is_gm)
    if found is None or layout != tasks.layout_of(text_of(act.viewer, note)):
        raise Refusal(_("The note has just changed. Look again, and tap once more."))
    note.text, words, is_secret = found
    note.save()
    readers = GM if is_secret else note.audience
    told = _("Done: %(task)s") if done else _("To do again: %(task)s")
    task = Truncator(markdown.plain(words.rstrip("% "))).chars(80)
    if act.viewer.is_gm and readers in (GM, gm_and(act.author.pk)):
        readers = GM
        act.set_aside(note.pk)
    act.say(phrase(told, task=task), readers, link=f"world/notes/{note.pk}/")


@action("world.delete_note", replayed=False)
def delete_note(act: Act, *, note_id: str) -> None:
    note = note_to_delete(act.viewer, note_id)
    act.say(phrase(_("Note deleted: %(title)s"), title=note.title), note.audience)
    note.delete()
