"""Which entries stand after one, and which of them build on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter

from django.db.models import QuerySet

from campaigns.engine.ledger import Step, pointed_at
from campaigns.models import Change, Entry
from campaigns.models.tracked import RowKey

MOST_REWOUND = 5_000  # entries; a rewind is one transaction, and on SQLite every table waits for it
_COLUMNS = ("entry_id", "model", "row", "before", "after")


def standing_after(entry: Entry) -> QuerySet[Entry]:
    """The entries that took effect after this one and are not undone, oldest first."""
    return Entry.objects.filter(
        campaign_id=entry.campaign_id, applied__gt=entry.applied, undone_by=None
    ).order_by("applied")


def is_out_of_reach(entry: Entry) -> bool:
    """Too far back to rewind to."""
    return standing_after(entry).order_by()[MOST_REWOUND:].exists()


def dependants(entry: Entry) -> Iterator[str]:
    """The ids of later entries that build on this one's rows, directly or through each other, oldest first.

    Out of a rewind's reach, only changes to those very rows are looked for. Undo still refuses to leave a
    row that points at nothing.
    """
    footprint = Footprint.of(Step(row[1:3], *row[3:]) for row in entry.changes.values_list(*_COLUMNS))
    later = Change.objects.filter(entry__in=standing_after(entry).order_by())
    if is_out_of_reach(entry):
        later = later.filter(row__in=entry.changes.values("row"))
    rows = later.order_by("entry__applied").values_list(*_COLUMNS).iterator(chunk_size=500)
    for entry_id, own in groupby(rows if footprint.touched else (), itemgetter(0)):
        other = Footprint.of(Step(row[1:3], *row[3:]) for row in own)
        if footprint.blocked_by(other):
            footprint.add(other)
            yield entry_id


@dataclass
class Footprint:
    touched: set[RowKey] = field(default_factory=set)
    created: set[RowKey] = field(default_factory=set)
    deleted: set[RowKey] = field(default_factory=set)
    referred: set[RowKey] = field(default_factory=set)

    @classmethod
    def of(cls, steps: Iterable[Step]) -> "Footprint":
        footprint = cls()
        for key, before, after in steps:
            footprint.touched.add(key)
            if before is None:
                footprint.created.add(key)
            if after is None:
                footprint.deleted.add(key)
            footprint.referred |= pointed_at(key[0], before, after)
        return footprint

    def blocked_by(self, later: "Footprint") -> bool:
        return bool(
            self.touched & later.touched or self.created & later.referred or self.referred & later.deleted
        )

    def add(self, other: "Footprint") -> None:
        self.touched |= other.touched
        self.created |= other.created
        self.referred |= other.referred
