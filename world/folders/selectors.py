"""Notes as they are filed. A player knows neither the folders nor the aliases of another's note."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core.paginator import Paginator

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from campaigns.writing.links import Filing
from rules.text import fold, search_terms
from world.folders import paths
from world.notes.models import Note
from world.notes.selectors import keeps, may_edit, notes_for

PAGE_SIZE = 100


@dataclass(frozen=True)
class Filed:
    id: str
    title: str
    folder: str  # as far as the viewer knows
    author: str  # empty for the viewer
    reach: Note.Reach
    kept: bool
    editable: bool
    whole_folder: str
    aliases: tuple[str, ...]

    @property
    def path(self) -> str:
        return paths.joined(self.whole_folder, self.title)

    @cached_property
    def plain_names(self) -> tuple[str, str]:
        return fold(self.title), fold(f"{self.title}.md")

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(map(fold, names_of(self.title, self.whole_folder)))


def names_of(title: str, folder: str) -> list[str]:
    through = [f"{ending}/{title}" for ending in paths.endings(folder)] if folder else []
    return [title, f"{title}.md", *through]


@remembered_as_is
def filed(viewer: Viewer) -> dict[str, Filed]:
    """By id, in the order of their titles."""
    columns = ("title", "folder", "aliases", "reach", "open_to_edits", "author_id")
    notes = notes_for(viewer).select_related(None).only(*columns).prefetch_related("author").order_by("pk")
    return {
        note.pk: Filed(
            id=note.pk,
            title=note.title,
            folder=note.folder if keeps(viewer, note) else "",
            author="" if note.author_id == viewer.user.pk else str(note.author),
            reach=Note.Reach(note.reach),
            kept=keeps(viewer, note),
            editable=may_edit(viewer, note),
            whole_folder=note.folder,
            aliases=tuple(note.aliases),
        )
        for note in sorted(notes, key=lambda note: paths.in_order(note.title))
    }


def link_names(viewer: Viewer) -> Iterator[tuple[str, str, str]]:
    notes = viewer.address("notes")
    for note in filed(viewer).values():
        for name in (*names_of(note.title, note.whole_folder), *note.aliases):
            yield name, note.id, f"{notes}{note.id}/"


class NoteFiling(Filing):
    @cached_property
    def _notes(self) -> dict[str, Filed]:
        return filed(self.viewer)

    def spelled(self, row_id: str, name: str) -> str:
        if "/" not in name:
            return name
        here = self._notes.get(row_id)
        whole = paths.from_folder(fold(here.whole_folder) if here else "", name).removesuffix(".md")
        return whole if "/" in whole else f"{whole}.md"

    def ranked(self, row_id: str, name: str, ids: Sequence[str]) -> Sequence[str]:
        """A player cannot try out names: another's folders and aliases work only in a note that they read."""
        if not ids or ids[0] not in self._notes:
            return ids
        here, notes = self._notes.get(row_id), [self._notes[key] for key in ids]
        if not here or here.editable:
            notes = [
                note
                for note in notes
                if self.viewer.is_gm or name in note.plain_names or self._own(note, name)
            ]
        folder, link = here.whole_folder if here else "", name.removesuffix(".md")
        if notes[1:]:
            notes.sort(key=lambda note: (name not in note.names, paths.remoteness(folder, link, note.path)))
        return [note.id for note in notes]

    @staticmethod
    def _own(note: Filed, name: str) -> bool:
        return note.kept and name in note.names


def folders_of(viewer: Viewer) -> list[str]:
    parts = {tuple(note.folder.split("/")) for note in filed(viewer).values() if note.folder}
    return sorted({"/".join(each[: at + 1]) for each in parts for at in range(len(each))}, key=paths.in_order)


def crumbs(folder: str) -> list[tuple[str, str]]:
    """The name and path of each folder on the way."""
    parts = folder.split("/") if folder else []
    return [(name, "/".join(parts[: at + 1])) for at, name in enumerate(parts)]


def shelf(viewer: Viewer, folder: str, sought: str, page: str) -> dict[str, Any]:
    """One folder's contents, or whatever below it has the words that are `sought` in its path."""
    notes = [note for note in filed(viewer).values() if paths.is_within(note.folder, folder)]
    total, inner = len(notes), Counter[str]()
    if terms := search_terms(sought):
        named = (
            (note, fold(" ".join((note.folder, note.title, *note.aliases * viewer.is_gm)))) for note in notes
        )
        notes = [note for note, words in named if all(term in words for term in terms)]
    else:
        inner.update(note.folder[len(folder) :].lstrip("/").partition("/")[0] for note in notes)
        notes = [note for note in notes if note.folder == folder]
    names = sorted(filter(None, inner), key=paths.in_order)
    return {
        "folder": folder,
        "crumbs": crumbs(folder),
        "folders": [(name, paths.joined(folder, name), inner[name]) for name in names],
        "notes": Paginator(notes, PAGE_SIZE).get_page(page),
        "total": total,
        "sought": sought,
    }
