"""The journal, as one viewer may read it."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.safestring import SafeString

from campaigns import markdown
from campaigns.engine.lines import Line, readable
from campaigns.models import Entry
from campaigns.viewer import Viewer

POST = "campaigns.post"  # the kind of entry that has a Post


@dataclass(frozen=True)
class PostView:
    text: str
    first_text: str
    totals: list[int]
    edited: bool
    editable: bool
    links: markdown.Links

    @property
    def html(self) -> SafeString:
        return markdown.render(self.text, self.links, totals=self.totals)

    @property
    def first_html(self) -> SafeString:
        return markdown.render(self.first_text, self.links, totals=self.totals)


@dataclass(frozen=True, eq=False)
class EntryView:
    id: str
    author: str
    created: datetime
    lines: list[Line]
    details: list[Line]
    private: bool
    undone: bool
    can_undo: bool
    can_redo: bool
    can_amend: bool
    post: PostView | None


@dataclass(frozen=True)
class Page:
    entries: list[EntryView]  # newest first
    older: str  # the cursor of the next page, if there is one

    @property
    def last_roll(self) -> EntryView | None:
        rolls = (
            entry for entry in self.entries if not entry.undone and any(line.dice for line in entry.lines)
        )
        return next(rolls, None)


def _addressed(viewer: Viewer) -> Q:
    readers = Entry.readers.through.objects.filter(entry=OuterRef("pk"))
    named = Q(Exists(readers.filter(user=viewer.user)))
    if viewer.watcher:  # a player's eyes do not open their whispers with others
        named &= Q(for_gm=True) | Q(Exists(readers.filter(user=viewer.watcher)))
    return (Q(for_gm=True) if viewer.is_gm else Q(for_players=True)) | named


def entries_for(viewer: Viewer) -> QuerySet[Entry]:
    return Entry.objects.filter(_addressed(viewer), campaign=viewer.campaign).order_by("-number")


def entry_for(viewer: Viewer, entry_id: str) -> Entry:
    if not entry_id.isalnum():  # PostgreSQL cannot even look for a NUL
        raise Http404
    return get_object_or_404(entries_for(viewer), pk=entry_id)


def cursor_for(viewer: Viewer) -> str:
    """An opaque mark that moves only when something changes that this viewer can see."""
    entries = Entry.objects.filter(Q(noticed=True) | _addressed(viewer), campaign=viewer.campaign)
    return entries.order_by("-number").values_list("pk", flat=True).first() or ""


def _post(entry: Entry, viewer: Viewer, links: markdown.Links) -> PostView | None:
    post = getattr(entry, "post", None) if entry.kind == POST else None
    if post is None:
        return None
    editable = viewer.plays and post.author_id == viewer.user.pk
    return PostView(post.text, post.first_text, post.totals, post.edited, editable, links)


def present(entry: Entry, viewer: Viewer, links: markdown.Links | None = None) -> EntryView:
    lines = readable(entry.lines, viewer)
    undone = entry.undone_by_id is not None
    standing = viewer.is_gm and entry.applied is not None and not undone
    amended = entry.undone_by is not None and entry.undone_by.kind == "campaigns.withdraw"
    return EntryView(
        id=entry.pk,
        author=str(entry.actor),
        created=entry.created,
        lines=[line for line in lines if not line.detail],
        details=[line for line in lines if line.detail],
        private=not entry.for_players,
        undone=undone,
        can_undo=standing,
        can_redo=viewer.is_gm and not amended and (undone or getattr(entry, "can_restore", False)),
        can_amend=standing and entry.call is not None,
        post=_post(entry, viewer, links or markdown.Links(viewer)),
    )


def page_for(viewer: Viewer, size: int, before: str = "", among: QuerySet[Entry] | None = None) -> Page:
    """`among` is a narrowed `entries_for`."""
    entries = entries_for(viewer) if among is None else among
    entries = entries.select_related("actor", "undone_by", "post").defer("slots", "post__folded")
    if viewer.is_gm:
        undid = Entry.objects.filter(undone_by=OuterRef("pk"), undone_by__kind="campaigns.undo")
        entries = entries.annotate(can_restore=Exists(undid))
    if before:
        entries = entries.filter(number__lt=entry_for(viewer, before).number)
    found, links = list(entries[: size + 1]), markdown.Links(viewer)
    return Page(
        [present(entry, viewer, links) for entry in found[:size]], found[size - 1].pk if found[size:] else ""
    )


def entries_after(viewer: Viewer, cursor: str, size: int) -> list[EntryView]:
    """Oldest first; from the very first when there is no cursor."""
    entries = entries_for(viewer).select_related("actor", "undone_by", "post").defer("slots").reverse()
    if cursor:
        entries = entries.filter(number__gt=entry_for(viewer, cursor).number)
    links = markdown.Links(viewer)
    return [present(entry, viewer, links) for entry in entries[:size]]
