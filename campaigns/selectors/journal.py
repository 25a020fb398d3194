"""Which entries of the journal a viewer may read, and their pages."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.database import sql
from campaigns.database.sql import Blank, Blanks, Filling, Statement
from campaigns.memory import remembers, shared_for_now
from campaigns.models import Campaign, Entry
from campaigns.selectors.entry_views import EntryView, views_of
from campaigns.selectors.records import record_of, records_of
from campaigns.viewer import ROOM, Viewer

LAST_NUMBER = 2**63 - 1


class Mark(NamedTuple):
    id: str
    number: int  # never shown
    actor_id: int


@dataclass(frozen=True)
class Page:
    entries: list[EntryView]  # newest first
    older: str  # the cursor of the next page, if there is one
    marks: list[Mark]

    @property
    def last_roll(self) -> EntryView | None:
        rolls = (
            entry for entry in self.entries if not entry.undone and any(line.dice for line in entry.lines)
        )
        return next(rolls, None)

    @property
    def last_outcome(self) -> EntryView | None:
        """A roll, or something that was felt without one."""
        roll = self.last_roll
        return next((entry for entry in self.entries if entry is roll or entry.moments), None)

    def within(self, weight: int) -> "Page":
        """Its first entries, up to the one that fills this weight. The rest are left to the next page."""
        totals = accumulate(entry.weight for entry in self.entries)
        count = 1 + sum(total < weight for total in totals)
        if count >= len(self.entries):
            return self
        return Page(self.entries[:count], self.entries[count - 1].id, self.marks[:count])


class _Reader(NamedTuple):
    is_gm: bool
    is_room: bool
    watched: bool


def _reader(viewer: Viewer) -> _Reader:
    return _Reader(viewer.is_gm, viewer.user.pk == ROOM, viewer.watcher is not None)


def _addressed(reader: _Reader, user: Any, watcher: Any) -> Q:
    """The two people are ids, or blanks for them."""
    if reader.is_room:
        return Q(for_players=True) | Q(for_room=True)
    readers = Entry.readers.through.objects.filter(entry=OuterRef("pk"))
    named = Q(Exists(readers.filter(user=user)))
    if reader.watched:  # a player's eyes do not open their whispers with others
        named &= Q(for_gm=True) | Q(Exists(readers.filter(user=watcher)))
    return (Q(for_gm=True) if reader.is_gm else Q(for_players=True)) | named


def _readable(viewer: Viewer, *, with_asides: bool) -> Q:
    addressed = _addressed(_reader(viewer), viewer.user.pk, viewer.watcher and viewer.watcher.pk)
    return addressed | Q(aside__isnull=False) if with_asides and viewer.is_gm else addressed


def entries_for(viewer: Viewer, *, with_asides: bool = False) -> QuerySet[Entry]:
    addressed = _readable(viewer, with_asides=with_asides)
    return Entry.objects.filter(addressed, campaign=viewer.campaign).order_by("-number")


Question = Callable[..., QuerySet[Any, Any]]


@cache
def _statement(reader: _Reader, question: Question, *arguments: Hashable) -> Statement:
    readable = _addressed(reader, Blank("user"), Blank("watcher"))
    return Statement(question(Entry.objects.filter(campaign=Blank("campaign")), readable, *arguments))


def ask(viewer: Viewer, question: Question, *arguments: Hashable, **blanks: Filling) -> list[tuple[Any, ...]]:
    """`question(entries, readable, *arguments)` as a `Statement`, built once for each kind of reader.

    It is given all the campaign's entries, and the condition that picks those which the viewer may read.
    """
    statement = _statement(_reader(viewer), question, *arguments)
    watcher = viewer.watcher.pk if viewer.watcher else None
    return statement(campaign=viewer.campaign.pk, user=viewer.user.pk, watcher=watcher, **blanks)


def _newest(
    entries: QuerySet[Entry], readable: Q, size: int | None, condition: Callable[[Q], Q]
) -> QuerySet[Any, Any]:
    return entries.filter(condition(readable)).order_by("-number").values_list(*Mark._fields)[:size]


def newest(viewer: Viewer, size: int | None, condition: Callable[[Q], Q], **blanks: Filling) -> list[Mark]:
    """A quick `entries_for`. `condition` is given the one that picks what the viewer may read."""
    return [Mark(*row) for row in ask(viewer, _newest, size, condition, **blanks)]


def _or_noticed(readable: Q) -> Q:
    stirred = Entry.stirred.through.objects.filter(entry=OuterRef("pk"), user=Blank("user"))
    return Q(noticed=True) | readable | Q(Exists(stirred))


def _or_prepared(readable: Q) -> Q:
    return Q(noticed=True) | Q(aside__isnull=False) | readable


def _earlier(readable: Q) -> Q:
    return readable & Q(number__lt=Blank("before"))


def _this_one(readable: Q) -> Q:
    return readable & Q(pk=Blank("entry"))


def _among(readable: Q) -> Q:
    return readable & Q(number__in=Blanks("numbers"))


def numbered(viewer: Viewer, numbers: list[int]) -> list[Mark]:
    """Those of these entries that the viewer may read, newest first."""
    return newest(viewer, None, _among, numbers=numbers)


def entry_for(viewer: Viewer, entry_id: str) -> Entry:
    if not entry_id.isalnum():  # PostgreSQL cannot even look for a NUL
        raise Http404
    return get_object_or_404(entries_for(viewer, with_asides=True), pk=entry_id)


@shared_for_now
def _cursor_for_all(campaign: Campaign) -> str:
    """The last entry, if everyone has noticed it."""
    last = "SELECT id, noticed FROM campaigns_entry WHERE campaign_id = %s ORDER BY number DESC LIMIT 1"
    return next((key for key, noticed in sql.run(last, campaign.pk) if noticed), "")


def cursor_for(viewer: Viewer) -> str:
    """An opaque mark that moves only when something changes that this viewer can see."""
    if remembers(viewer.campaign.pk) and (cursor := _cursor_for_all(viewer.campaign)):
        return cursor
    return next((mark.id for mark in newest(viewer, 1, _or_prepared if viewer.is_gm else _or_noticed)), "")


def present(entry: Entry, viewer: Viewer) -> EntryView:
    return views_of([record_of(entry, viewer.campaign)], viewer)[0]


def present_all(viewer: Viewer, entry_ids: list[str]) -> list[EntryView]:
    """Those of them that the viewer may read, in the order given."""
    rows = Entry.objects.filter(_readable(viewer, with_asides=True), pk__in=entry_ids)
    # Given the campaign, SQLite would go through all of its journal rather than look up the ids.
    readable = {key for key, owner in rows.values_list("pk", "campaign") if owner == viewer.campaign.pk}
    return views_of(records_of(viewer.campaign, [key for key in entry_ids if key in readable]), viewer)


def number_of(viewer: Viewer, entry_id: str) -> int:
    """A quick `entry_for`, for paging from an entry."""
    marks = newest(viewer, 1, _this_one, entry=entry_id) if entry_id.isalnum() else []
    return marks[0].number if marks else entry_for(viewer, entry_id).number


def page_of(viewer: Viewer, marks: list[Mark], size: int) -> Page:
    """The marks are of entries that the viewer may read. One past `size` means that there is another page."""
    records = records_of(viewer.campaign, [mark.id for mark in marks[:size]])
    return Page(views_of(records, viewer), marks[size - 1].id if marks[size:] else "", marks[:size])


def marks_of(entries: QuerySet[Entry]) -> list[Mark]:
    return [Mark(*row) for row in entries.values_list(*Mark._fields)]


@cache
def _for_any_player(size: int) -> Statement:
    named = Exists(Entry.readers.through.objects.filter(entry=OuterRef("pk")))
    entries = Entry.objects.filter(Q(for_players=True) | Q(named), campaign=Blank("campaign"))
    return Statement(entries.order_by("-number").values_list("for_players", *Mark._fields)[:size])


@shared_for_now
def _newest_for_players(campaign: Campaign, size: int) -> list[Mark]:
    """Empty unless they are the same for every player."""
    rows = _for_any_player(size)(campaign=campaign.pk)
    return [Mark(*row[1:]) for row in rows] if all(row[0] for row in rows) else []


def page_for(viewer: Viewer, size: int, before: str = "") -> Page:
    is_shared = not (before or viewer.is_gm or viewer.user.pk == ROOM) and remembers(viewer.campaign.pk)
    if is_shared and (marks := _newest_for_players(viewer.campaign, size + 1)):
        return page_of(viewer, marks, size)
    number = number_of(viewer, before) if before else LAST_NUMBER
    return page_of(viewer, newest(viewer, size + 1, _earlier, before=number), size)


def entries_after(viewer: Viewer, cursor: str, size: int) -> list[EntryView]:
    """Oldest first; from the very first when there is no cursor."""
    entries = entries_for(viewer).select_related("actor", "undone_by").reverse()
    if cursor:
        entries = entries.filter(number__gt=entry_for(viewer, cursor).number)
    return views_of([record_of(entry, viewer.campaign) for entry in entries[:size]], viewer)
