"""Journal entries, ready to show. The latest are kept in memory, and shared by all who read them alike."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef
from django.utils.translation import get_language

from campaigns.engine.lines import Audience, Line, addressed
from campaigns.memory import answers, mirror
from campaigns.models import Campaign, Entry
from campaigns.models.tracked import recording

MOST_KEPT = 80  # for one campaign: a page of the journal, and some to spare
CORRECTION, WITHDRAWAL = "campaigns.correct", "campaigns.take_back"
REPLACING = (CORRECTION, "campaigns.withdraw")  # the second is what older journals call a correction
TALK = ("campaigns.say", "campaigns.roll", "campaigns.post")
_UNDO = "campaigns.undo"


@dataclass(frozen=True, slots=True)
class Record:
    """All of an entry, whoever may read it."""

    id: str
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
    views: dict[tuple[bool, bool, int | None], Any] = field(default_factory=dict, compare=False)


def record_of(entry: Entry, campaign: Campaign) -> Record:
    lines, undone = addressed(entry.lines, campaign), entry.undone_by_id is not None
    amended = entry.undone_by is not None and entry.undone_by.kind in REPLACING
    return Record(
        id=entry.pk,
        kind=entry.kind,
        author=str(entry.actor),
        author_id=entry.actor_id,
        created=entry.created,
        lines=lines,
        named=frozenset(user for audience, _line in lines for user in audience.users),
        private=not entry.for_players,
        shared=any((to.players or to.users) and not line.stub for to, line in lines),
        undone=undone,
        standing=(entry.applied is not None or entry.kind in (CORRECTION, WITHDRAWAL)) and not undone,
        restorable=not amended
        and entry.kind != WITHDRAWAL
        and (undone or getattr(entry, "can_restore", False)),
        amendable=entry.call is not None and bool(entry.slots),
        revised="revised" in (entry.call or ()),
        withdrawn=entry.withdrawn_by_id is not None,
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
        loaded = entries.defer("undone_by__lines", "undone_by__slots").in_bulk(missing)
        found |= {key: record_of(entry, campaign) for key, entry in loaded.items()}
    records = [found[key] for key in entry_ids if key in found]
    if memory:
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
            key: replace(record, undone=True, standing=False, restorable=by.kind == _UNDO, views={})
            for key, record in memory.records.items()
            if record.id in entry_ids
        }
        memory.touched = None
