"""Renaming, moving and deleting a folder, with all that is in it."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import phrase
from world.folders import paths
from world.folders.selectors import filed
from world.notes.models import Note
from world.notes.selectors import notes_for

TOO_DEEP = phrase(
    _("A folder's path has at most %(parts)s parts and %(letters)s characters."),
    parts=paths.MOST_DEPTH,
    letters=paths.LONGEST,
)


def _within(act: Act, folder: str) -> list[Note]:
    ids = [note.id for note in filed(act.viewer).values() if folder and paths.is_within(note.folder, folder)]
    if not ids:
        raise Http404
    notes = list(notes_for(act.viewer).in_bulk(ids).values())
    if any(note.reach != Note.Reach.GM or note.author_id != act.author.pk for note in notes):
        act.show_changes()
    return notes


@action("world.move_folder", gm_only=True, replayed=False)
def move_folder(act: Act, *, folder: str, to: str) -> None:
    for note in _within(act, folder):
        note.folder = paths.tidy(to + note.folder[len(folder) :])
        if not paths.fits(note.folder):
            raise Refusal(TOO_DEEP, "to")
        note.save()
    act.say(phrase(_("A folder is moved: %(old)s → %(new)s"), old=folder, new=to or _("Notes")), GM)


@action("world.delete_folder", gm_only=True, replayed=False)
def delete_folder(act: Act, *, folder: str) -> None:
    notes = _within(act, folder)
    for note in notes:
        note.delete()
    act.say(
        phrase(_("A folder is deleted: %(name)s. Notes in it: %(count)s"), name=folder, count=len(notes)), GM
    )
