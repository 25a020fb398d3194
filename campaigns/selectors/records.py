"""Journal entries, ready to show. The latest are kept in memory, and shared by all who read them alike."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef
from django.utils.translation import get_language

from campaigns.engine.lines import Audience, Line, addressed
from campaigns.memory import answers, mirror
from campaigns.models import Campaign, Entry

MOST_KEPT = 80  # for one campaign: a page of the journal, and some to spare
_UNDO = "campaigns.undo"


@dataclass(frozen=True, slots=True)
class Record:
    """All of an entry, whoever may read it."""

    id: str
    kind: str
    author: str
    created: datetime
    lines: list[tuple[Audience, Line]]
    named: frozenset[int]  # the users who have lines of their own
    private: bool
    undone: bool
    standing: bool  # it changed something, and has not been undone
    restorable: bool  # it was undone, or is an undo, and that can be reversed
    amendable: bool
    views: dict[tuple[bool, int | None], Any] = field(default_factory=dict, compare=False)


def record_of(entry: Entry, campaign: Campaign) -> Record:
    lines, undone = addressed(entry.lines, campaign), entry.undone_by_id is not None
    amended = entry.undone_by is not None and entry.undone_by.kind == "campaigns.withdraw"
    return Record(
        id=entry.pk,
        kind=entry.kind,
        author=str(entry.actor),
        created=entry.created,
        lines=lines,
        named=frozenset(user for audience, _line in lines for user in audience.users),
        private=not entry.for_players,
        undone=undone,
        standing=entry.applied is not None and not undone,
        restorable=not amended and (undone or getattr(entry, "can_restore", False)),
        amendable=entry.call is not None,
    )


def keep_new(memory: mirror.Mirror, entry: Entry, campaign: Campaign) -> None:
    _keep(memory, [replace(record_of(entry, campaign), restorable=entry.kind == _UNDO)])


def _keep(memory: mirror.Mirror, records: list[Record]) -> None:
    """The last of them stay longest."""
    language = get_language()
    latest = {(record.id, language): record for record in records}
    others = [pair for pair in memory.records.copy().items() if pair[0] not in latest]
    memory.records = dict([*others, *latest.items()][-MOST_KEPT:])


def records_of(campaign: Campaign, entry_ids: list[str]) -> list[Record]:
    """In the order asked for, which should be the newest first."""
    memory, language = mirror.of(campaign.pk), get_language()
    answers.note_read([Entry._meta.db_table])
    known = memory.records if memory else {}
    found = {key: known[key, language] for key in entry_ids if (key, language) in known}
    if missing := [key for key in entry_ids if key not in found]:
        undid = Entry.objects.filter(undone_by=OuterRef("pk"), undone_by__kind=_UNDO)
        entries = Entry.objects.select_related("actor", "undone_by").annotate(can_restore=Exists(undid))
        loaded = entries.defer("slots", "undone_by__lines", "undone_by__slots").in_bulk(missing)
        found |= {key: record_of(entry, campaign) for key, entry in loaded.items()}
    records = [found[key] for key in entry_ids if key in found]
    if memory:
        _keep(memory, records[::-1])
    return records


def strike_out(entries: list[Entry], by: Entry) -> None:
    if memory := mirror.current.get():
        undone, memory.touched = {entry.pk for entry in entries}, None
        memory.records |= {
            key: replace(record, undone=True, standing=False, restorable=by.kind == _UNDO, views={})
            for key, record in memory.records.items()
            if record.id in undone
        }
