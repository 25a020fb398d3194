"""What bore which name when, and when each `[[link]]` was written, read from the rows kept for undo.

Nothing else is stored, so it holds for a text of any age, and after an import. Moments are entries' numbers.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from operator import or_
from threading import Lock
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db.models import F, FilteredRelation, Q, QuerySet, TextField, Value
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce
from django.db.models.lookups import Exact

from campaigns.memory import answers, remembered_for_all
from campaigns.models import Change, Entry
from campaigns.models.mirror import specs_of
from campaigns.models.tracked import recording
from campaigns.registry import Registry
from campaigns.writing.markdown_parser import BRACKETS
from rules.text import fold

HISTORIES_KEPT = 128
_SIDES = ("before", "after")
_TEXTS = ("text", "notes")


@dataclass(frozen=True)
class Naming:
    """Where the rows of a model keep their names."""

    model: str  # its label
    columns: tuple[str, ...] = ("name",)
    key: str = "id"  # what its link source calls it
    names: Callable[..., Iterable[str]] = lambda *columns: columns
    # For rows that nearly every action changes: their past is read only for a link that gets to this source.
    only_for: object = None


NAMED = Registry[Naming]()
LINKING = Registry("campaigns.post")  # the models whose `text` and `notes` may hold links


@dataclass(frozen=True)
class Tenure:
    since: int
    entry_id: str  # which last gave the name, or took it away
    until: int | None = None

    def outlasted(self, moment: float) -> bool:
        """For a name that its bearer no longer has. If no entry took it away, an undo did."""
        if self.until is not None:
            return self.until > moment
        undone = Entry.objects.filter(pk=self.entry_id).values_list("undone_by__number", flat=True)
        return (undone.first() or 0) > moment


@dataclass
class History:
    namings: dict[str, Naming]  # by model label
    linking: tuple[str, ...]
    entry_id: str = ""  # the last that was read
    number: int = 0
    tenures: dict[str, dict[str, Tenure]] = field(default_factory=dict)  # by folded name, then by bearer
    linked: dict[tuple[str, str], int] = field(default_factory=dict)  # by row and folded name
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)  # of such links in the row
    # A change to a long text keeps only the words that differ, so its ends may lie inside a link.
    ends: dict[tuple[str, str], int] = field(default_factory=dict)  # by row and folded word
    lock: Lock = field(default_factory=Lock)

    def written(self, row: str, name: str) -> float:
        """When the row came to link to this folded name. A link that is not saved yet is the latest."""
        ends = (self.ends[row, word] for word in re.findall(r"\w+", name) if (row, word) in self.ends)
        return self.linked.get((row, name)) or min(ends, default=math.inf)

    @property
    def models(self) -> list[str]:
        return [*self.namings, *self.linking]

    def outdated_by(self, model: str) -> Hashable:
        table, naming = apps.get_model(model)._meta.db_table, self.namings.get(model)
        in_spec = naming and all(column.startswith("spec__") for column in naming.columns)
        return specs_of(table) if in_spec else table

    def catch_up(self, campaign_id: int) -> None:
        entries = Entry.objects.filter(campaign_id=campaign_id).order_by("number")
        if self.entry_id and self._read_on(entries):
            return
        vars(self).update(vars(History(self.namings, self.linking, lock=self.lock)))
        entry_id, number = entries.values_list("pk", "number").last() or ("", 0)
        changes = changes_to(campaign_id, *self.models).filter(entry__number__lte=number)
        if not self.linking:  # there are many, and the database sees soonest that most leave the names alone
            named = {column.partition("__")[0] for each in self.namings.values() for column in each.columns}
            changes = changes.filter(reduce(or_, map(_differs, named)))
        rows = changes.order_by("entry__number", "pk").values_list(
            "entry_id", "entry__number", *self._wanted("")
        )
        self._read(rows.iterator())
        self.entry_id, self.number = entry_id, number

    def _read_on(self, entries: QuerySet[Entry]) -> bool:
        """From the last entry that was read. If that is gone, this is another journal, as after a restore."""
        followed = FilteredRelation("changes", condition=Q(changes__model__in=self.models))
        since = (
            entries.filter(number__gte=self.number).alias(change=followed).order_by("number", "change__pk")
        )
        since = since.alias(**{side: F(f"change__{side}") for side in _SIDES})
        rows = list(since.values_list("pk", "number", *self._wanted("change__")))
        if not rows or rows[0][0] != self.entry_id:
            return False
        self._read(row for row in rows if row[1] > self.number)
        self.entry_id, self.number = rows[-1][:2]
        return True

    def _paths(self) -> list[str]:
        columns = {column for each in self.namings.values() for column in each.columns}
        columns.update(_TEXTS if self.linking else ())
        keys = {f"after__{each.key}" for each in self.namings.values()}
        return sorted(keys | {f"{side}__{column}" for side in _SIDES for column in columns})

    def _wanted(self, prefix: str) -> list[Any]:
        return [f"{prefix}model", f"{prefix}row", *map(KT, self._paths())]

    def _read(self, rows: Iterable[tuple[Any, ...]]) -> None:
        paths = self._paths()
        for entry_id, number, model, row, *found in rows:
            values = dict(zip(paths, found, strict=True))
            if (naming := self.namings.get(model)) and (key := values[f"after__{naming.key}"]):
                self._read_names(entry_id, number, key, naming, *_sides(values, naming.columns))
            if model in self.linking:
                self._read_links(number, row, *_sides(values, _TEXTS))

    def _read_names(
        self, entry_id: str, number: int, key: str, naming: Naming, before: list[Any], after: list[Any]
    ) -> None:
        if before == after:
            return
        old, new = (
            {fold(name) for name in naming.names(*(str(each or "") for each in side)) if name}
            for side in (before, after)
        )
        for name in old ^ new:
            bearers = self.tenures.get(name, {})
            tenure = bearers.get(key) or Tenure(number if name in new else 0, entry_id)
            tenure = replace(tenure, entry_id=entry_id, until=None if name in new else number)
            self.tenures[name] = {**bearers, key: tenure}  # a copy, since other threads may be reading

    def _read_links(self, number: int, row: str, before: list[Any], after: list[Any]) -> None:
        added = _linked(after)
        added.subtract(_linked(before))
        for name, count in added.items():
            if count > 0 and not self.counts[row, name]:
                self.linked[row, name] = number
            self.counts[row, name] = max(0, self.counts[row, name] + count)
        for old, new in zip(before, after, strict=True):
            words = re.findall(r"\w+", fold(str(new))) if old not in (None, new) else []
            self.ends.update({(row, word): number for word in words[:1] + words[-1:]})


def _differs(column: str) -> Q:
    old, new = (Coalesce(KT(f"{side}__{column}"), Value(""), output_field=TextField()) for side in _SIDES)
    return ~Q(Exact(old, new))


def _sides(values: dict[str, Any], columns: tuple[str, ...]) -> Iterable[list[Any]]:
    return ([values[f"{side}__{column}"] for column in columns] for side in _SIDES)


def _linked(texts: list[object]) -> Counter[str]:
    return Counter(
        fold(inside.partition("|")[0].rstrip("\\"))
        for text in texts
        for inside in BRACKETS.findall(str(text))
    )


def changes_to(campaign_id: int, *models: str) -> QuerySet[Change]:
    """In the whole journal. The sum makes the database start from the models' index, not from every entry."""
    return Change.objects.alias(own=F("entry__campaign_id") + 0).filter(model__in=models, own=campaign_id)


def _unread(source: object) -> History:
    namings = {naming.model: naming for naming in NAMED if naming.only_for is source}
    return History(namings, () if source else tuple(LINKING))


@lru_cache(maxsize=HISTORIES_KEPT)
def _kept(campaign_id: int, source: object) -> History:
    return _unread(source)


@remembered_for_all
def _caught_up(campaign_id: int, source: object) -> History:
    """The journal is asked for news only after a write to one of the history's models."""
    history = _kept(campaign_id, source) if settings.MEMORY else _unread(source)
    answers.note_read(map(history.outdated_by, history.models))
    with history.lock:
        answers.unnoted(lambda: history.catch_up(campaign_id))
    return history


def history_of(campaign_id: int, source: object) -> History:
    """A link source's own, if it has one, or the common one. A process reads each entry into it once."""
    source = source if any(naming.only_for is source for naming in NAMED) else None
    if recording.get():  # what an action has written may yet be rolled back
        answers.note_read([answers.UNSTAMPED])
        return _kept(campaign_id, source)
    return _caught_up(campaign_id, source)
