"""Adding the notes of an import, as one entry whose lines are its summary."""

import re
from typing import TypedDict
from urllib.parse import urlencode

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.files.uploads import Stored, keep_upload
from campaigns.words import Text, listed, phrase
from rules.text import fold
from world.folders import paths
from world.folders.selectors import filed
from world.notes.models import Note, NotePicture

MOST_NAMED = 10
_REMARKS = {
    "present": _("Already here, and left as they are (%(count)s): %(names)s"),
    "unreadable": _("Left out, since they are not text (%(count)s): %(names)s"),
    "deep": _("Left out, since their folders are too deep (%(count)s): %(names)s"),
    "long": _(
        "Left out, since they are too long and cannot be cut between paragraphs (%(count)s): %(names)s"
    ),
    "split": _("Long, and so cut into parts (%(count)s): %(names)s"),
    "missing": _("Pictures that were not among the files (%(count)s): %(names)s"),
    "pictures": _(
        "Pictures that are too large, damaged, or not PNG, JPEG, WebP or GIF (%(count)s): %(names)s"
    ),
    "other": _("Left out, since they are neither notes nor pictures in notes (%(count)s): %(names)s"),
}


class NewNote(TypedDict):
    title: str
    folder: str
    text: str
    folded: str


class Plan(TypedDict):
    folder: str
    notes: list[NewNote]
    pictures: dict[str, Stored]  # by key
    remarks: dict[str, list[str]]  # the names of files, by cause


def _remarks(plan: Plan) -> list[Text]:
    return [
        phrase(text, count=len(names), names=", ".join(names[:MOST_NAMED]) + "…" * bool(names[MOST_NAMED:]))
        for cause, text in _REMARKS.items()
        if (names := plan["remarks"].get(cause))
    ]


@action("world.import_notes", gm_only=True, replayed=False)
def import_notes(act: Act, *, plan: Plan) -> None:
    """The same import may have been sent twice, so what has arrived meanwhile is left alone."""
    present = {fold(note.path) for note in filed(act.viewer).values()}
    notes = [new for new in plan["notes"] if fold(paths.joined(new["folder"], new["title"])) not in present]
    if not notes:
        raise Refusal(listed([_("There is nothing new to import."), *_remarks(plan)], " "), "sent")
    uploads = {key: keep_upload(act, stored) for key, stored in plan["pictures"].items()}
    for new in notes:
        note = Note(campaign=act.campaign, author=act.author, aliases=paths.aliases_in(new["text"]), **new)
        note.save()
        for key in sorted(uploads.keys() & set(re.findall(r"\]\((\w+)\)", note.text))):
            NotePicture.objects.create(note=note, upload=uploads[key], key=key)
    told = (
        _("Notes imported: %(notes)s. Pictures: %(pictures)s") if uploads else _("Notes imported: %(notes)s")
    )
    link = f"world/notes/?{urlencode({'folder': plan['folder']})}"
    act.say(phrase(told, notes=len(notes), pictures=len(uploads)), GM, tone="good", link=link)
    for remark in _remarks(plan):
        act.say(remark, GM, detail=True)
