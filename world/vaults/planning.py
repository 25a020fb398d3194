"""What an import will bring, worked out before the campaign is locked."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from io import BytesIO

from django import forms
from django.core.files import File
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.files import uploads
from campaigns.forms.posts import LONGEST
from campaigns.viewer import Viewer
from campaigns.words import phrase
from campaigns.writing import gm_only
from campaigns.writing.links import Links
from rules.text import fold
from world.folders import paths
from world.folders.selectors import filed
from world.notes.actions import folded
from world.vaults.actions import NewNote, Plan
from world.vaults.files import Sent, as_text
from world.vaults.rewriting import NOTES, Index, Rewriter, without_suffix

MOST_NOTES = 2000
MOST_TEXT_MEGABYTES = 10
MOST_PICTURES = 300
_PART = LONGEST - 600  # with room for the link to the next


def _text(file: Sent) -> str | None:
    text = as_text(file.read(), "utf_16", "cp1251", "cp1252")
    if text is None or "\0" in (text := text.rstrip("\0\x1a")):
        return None
    return re.sub(r"\r*\n|\r", "\n", unicodedata.normalize("NFC", text)).lstrip("\ufeff").strip("\n")


def _paragraphs(text: str) -> Iterator[str]:
    for piece in gm_only.pieces(text):
        yield from re.split(r"(?<=\n\n)", piece.source) if piece.secret is None else [piece.source]


def _in_parts(text: str) -> list[str]:
    """A long note is cut between paragraphs: into no parts if that fails, or would bare a secret."""
    if len(text) <= LONGEST:
        return [text]
    parts = [""]
    for paragraph in _paragraphs(text):
        for stretch in paragraph.splitlines(keepends=True) if len(paragraph) > _PART else [paragraph]:
            if len(parts[-1]) + len(stretch) > _PART:
                parts.append("")
            parts[-1] += stretch
    is_safe = [secret for part in parts for secret in gm_only.secrets_in(part)] == gm_only.secrets_in(text)
    return parts if is_safe and max(map(len, parts)) <= _PART else []


def _check_limits(notes: list[Sent]) -> None:
    if not notes:
        raise Refusal(
            _("There are no Markdown files here. Choose .md files, or a zip that holds them."), "sent"
        )
    if len(notes) > MOST_NOTES or sum(note.size for note in notes) > MOST_TEXT_MEGABYTES * 2**20:
        text = _(
            "One import takes up to %(notes)s notes and %(size)s MB of text. Bring them a folder at a time."
        )
        raise Refusal(phrase(text, notes=MOST_NOTES, size=MOST_TEXT_MEGABYTES), "sent")


def _stored(file: Sent) -> uploads.Stored | None:
    if not 0 < file.size <= uploads.MOST_MEGABYTES * 2**20:
        return None
    try:
        picture = uploads.PictureField().clean(File(BytesIO(file.read()), "picture"))
    except forms.ValidationError:
        return None
    return picture.store() if picture else None


class _Planner:
    def __init__(self, viewer: Viewer, folder: str, files: list[Sent]) -> None:
        self.viewer, self.folder, self.files = viewer, folder, {file.path: file for file in files}
        self.left_out: dict[str, list[str]] = defaultdict(list)
        self.texts: dict[str, str] = {}
        self.addresses: dict[str, str] = {}
        self.pictures: dict[str, uploads.Stored] = {}  # by file
        self.wanted: set[str] = set()

    def read_notes(self) -> None:
        notes = [file for path, file in self.files.items() if path.lower().endswith(NOTES)]
        notes = [file for file in notes if not file.path.lower().endswith(".excalidraw.md")]
        _check_limits(notes)
        present = {fold(note.path) for note in filed(self.viewer).values()}
        for file in notes:
            inner, name = posixpath.split(without_suffix(file.path))
            folder = paths.joined(self.folder, inner)
            address = paths.joined(folder, name[:110].strip())
            if not paths.fits(folder):
                self.left_out["deep"].append(file.path)
            elif fold(address) in present:
                self.left_out["present"].append(file.path)
                self.addresses[file.path] = address
            elif (text := _text(file)) is None:
                self.left_out["unreadable"].append(file.path)
            else:
                self.texts[file.path], self.addresses[file.path] = text, address

    def _want(self, file: str | None, name: str) -> None:
        if file is None:
            self.left_out["missing"].append(name)
        else:
            self.wanted.add(file)

    def _key(self, file: str | None, name: str) -> str | None:
        return self.pictures[file]["file"][:10] if file in self.pictures and file else None

    def rewrite(self) -> None:
        """Twice: the first time only counts the pictures, so that too many are refused before any is read."""
        index = Index(self.files, {file: paths.aliases_in(text) for file, text in self.texts.items()})
        counting = Rewriter(index, {}, bool, self._want)
        for file, text in self.texts.items():
            counting.rewritten(file, text)
        if len(self.wanted) > MOST_PICTURES:
            told = _("These notes show more than %(most)s pictures. Bring them a folder at a time.")
            raise Refusal(phrase(told, most=MOST_PICTURES), "sent")
        for file in sorted(self.wanted):
            if stored := _stored(self.files[file]):
                self.pictures[file] = stored
            else:
                self.left_out["pictures"].append(file)
        links = Links(self.viewer)
        rewriter = Rewriter(index, self.addresses, cache(lambda name: bool(links.target(name))), self._key)
        self.texts = {file: rewriter.rewritten(file, text) for file, text in self.texts.items()}

    def notes(self) -> Iterator[NewNote]:
        for file, text in self.texts.items():
            (folder, title), parts = posixpath.split(self.addresses[file]), _in_parts(text)
            if len(parts) != 1:
                self.left_out["split" if parts else "long"].append(file)
            titles = [title, *(f"{title} ({number})" for number in range(2, len(parts) + 2))]
            for at, part in enumerate(parts):
                part = (
                    f"{part.rstrip()}\n\n→ [[./{titles[at + 1]}|{titles[at + 1][-60:]}]]"
                    if parts[at + 1 :]
                    else part
                )
                yield {
                    "title": titles[at],
                    "folder": folder,
                    "text": part,
                    "folded": folded(titles[at], part),
                }


def plan(viewer: Viewer, folder: str, files: list[Sent]) -> Plan:
    planner = _Planner(viewer, folder, files)
    planner.read_notes()
    planner.rewrite()
    notes = list(planner.notes())
    used = {*planner.addresses, *planner.wanted, *planner.left_out["deep"], *planner.left_out["unreadable"]}
    planner.left_out["other"] = [file for file in planner.files if file not in used]
    return {
        "folder": folder,
        "notes": notes,
        "pictures": {stored["file"][:10]: stored for stored in planner.pictures.values()},
        "remarks": {cause: [*dict.fromkeys(names)] for cause, names in planner.left_out.items() if names},
    }
