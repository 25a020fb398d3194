"""Journal entries, ready to show. The latest are kept in memory, and shared by all who read them alike."""

from collections.abc import Collection, Hashable
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q, Value
from django.db.models.functions import Coalesce, NullIf
from django.utils.translation import get_language

from campaigns.database.sql import Blanks, Statement
from campaigns.engine.lines import Audience, Line, StoredLine, addressed
from campaigns.memory import answers, mirror
from campaigns.models import Campaign, Entry
from campaigns.models.tracked import recording

NEWEST_KEPT = 60  # for one campaign: the first page of the journal, and some to spare
MOST_KEPT = NEWEST_KEPT + 50  # and one other page
CORRECTION, WITHDRAWAL = "campaigns.correct", "campaigns.take_back"
REPLACING = (CORRECTION, "campaigns.withdraw")  # the second is what older journals call a correction
TALK = ("campaigns.say", "campaigns.roll", "campaigns.post")
_UNDO = "campaigns.undo"


class Record(NamedTuple):
    """All of an entry, whoever may read it."""

    id: str
    number: int  # never shown
    kind: str
    author: str
    author_id: int
    created: datetime
    lines: list[tuple[Audience, Line]]
    named: frozenset[int]  # the users who have lines of their own
    private: bool
    shared: bool  # someone besides the GM can read it
    undone: bool
    standing: bool  # it changed something, and has not been undone
    restorable: bool  # it was undone, or is an undo, and that can be reversed
    amendable: bool
    revised: bool  # a correction has made it read differently
    withdrawn: bool
    views: dict[Hashable, Any]  # by kind of reader, filled in as they come


class _Facts(NamedTuple):
    """What a record needs of an entry. The bulk of its row, its arguments and dice, stays unread."""

    id: str
    number: int
    kind: str
    actor_id: int
    created: datetime
    lines: list[StoredLine]
    for_players: bool
    applied: int | None
    withdrawn_by_id: str | None
    author: str
    undoing: str | None  # the kind of the entry that undid it
    can_restore: bool
    amendable: bool
    revised: bool


def _record(entry: _Facts, home: str) -> Record:
    lines, undone = addressed(entry.lines, home), entry.undoing is not None
    return Record(
        id=entry.id,
        number=entry.number,
        kind=entry.kind,
        author=entry.author,
        author_id=entry.actor_id,
        created=entry.created,
        lines=lines,
        named=frozenset(user for audience, _line in lines for user in audience.users),
        private=not entry.for_players,
        shared=any((to.players or to.users) and not line.stub for to, line in lines),
        undone=undone,
        standing=(entry.applied is not None or entry.kind in (CORRECTION, WITHDRAWAL)) and not undone,
        restorable=entry.undoing not in REPLACING
        and entry.kind != WITHDRAWAL
        and (undone or entry.can_restore),
        amendable=bool(entry.amendable),
        revised=bool(entry.revised),
        withdrawn=entry.withdrawn_by_id is not None,
        views={},
    )


_COLUMNS = _Facts._fields[: _Facts._fields.index("author")]  # the entry's own


def record_of(entry: Entry, campaign: Campaign) -> Record:
    facts = _Facts(
        **{name: getattr(entry, name) for name in _COLUMNS},
        author=str(entry.actor),
        undoing=entry.undone_by.kind if entry.undone_by else None,
        can_restore=False,
        amendable=entry.call is not None and bool(entry.slots),
        revised="revised" in (entry.call or ()),
    )
    return _record(facts, campaign.get_absolute_url())


@cache
def _statement() -> Statement:
    rows = Entry.objects.filter(pk__in=Blanks("ids")).annotate(
        author=Coalesce(NullIf("actor__first_name", Value("")), "actor__username"),
        undoing=F("undone_by__kind"),
        can_restore=Exists(Entry.objects.filter(undone_by=OuterRef("pk"), undone_by__kind=_UNDO)),
        amendable=Q(call__isnull=False, slots__0__isnull=False),
        revised=Q(call__has_key="revised"),
    )
    return Statement(rows.values_list(*_Facts._fields))


def _load(campaign: Campaign, entry_ids: list[str]) -> list[Record]:
    if not entry_ids:
        return []
    home = campaign.get_absolute_url()
    return [_record(_Facts(*row), home) for row in _statement().converted(ids=entry_ids)]


def keep_new(memory: mirror.Mirror, entry: Entry, campaign: Campaign) -> None:
    _keep(memory, [record_of(entry, campaign)._replace(restorable=entry.kind == _UNDO)])


def _keep(memory: mirror.Mirror, records: list[Record]) -> None:
    """The newest entries stay whatever else is read. Of the others, the last of these stay longest."""
    language = get_language()
    latest = {(record.id, language): record for record in records}
    kept = {key: record for key, record in memory.records.copy().items() if key not in latest} | latest
    if (excess := len(kept) - MOST_KEPT) > 0:
        newest = set(sorted(kept, key=lambda key: kept[key].number)[-NEWEST_KEPT:])
        for key in [key for key in kept if key not in newest][:excess]:
            del kept[key]
    memory.records = kept


def records_of(campaign: Campaign, entry_ids: list[str]) -> list[Record]:
    """In the order asked for, which should be the newest first."""
    memory, language = mirror.of(campaign.pk), get_language()
    answers.note_read([Entry._meta.db_table])
    known = memory.records if memory else {}
    found = {key: known[key, language] for key in entry_ids if (key, language) in known}
    if missing := [key for key in entry_ids if key not in found]:
        found |= {record.id: record for record in _load(campaign, missing)}
    records = [found[key] for key in entry_ids if key in found]
    if memory and missing:
        _keep(memory, records[::-1])
    return records


def _retell(entry_ids: Collection[str | None]) -> mirror.Mirror | None:
    if recorder := recording.get():
        recorder.retold.update(filter(None, entry_ids))
    return recorder.mirror if recorder else None


def forget(entry_ids: Collection[str | None]) -> None:
    """After an action has changed these entries."""
    if memory := _retell(entry_ids):
        memory.records = {key: record for key, record in memory.records.items() if record.id not in entry_ids}
        memory.touched = None


def strike_out(entry_ids: Collection[str], by: Entry) -> None:
    """An undo is common enough to spare every page reading its entries again."""
    if memory := _retell(entry_ids):
        memory.records |= {
            key: record._replace(undone=True, standing=False, restorable=by.kind == _UNDO, views={})
            for key, record in memory.records.items()
            if record.id in entry_ids
        }
        memory.touched = None
