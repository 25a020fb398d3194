"""What bore which name when, and when each `[[link]]` was written, read from the rows kept for undo.

Nothing else is stored, so it holds for a text of any age, and after an import. Moments are entries' numbers.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from threading import Lock

from django.db.models import QuerySet
from django.db.models.fields.json import KT

from campaigns.models import Campaign, Change, Entry
from campaigns.models.tracked import recording
from campaigns.registry import Registry
from campaigns.writing.markdown_parser import BRACKETS
from rules.text import fold

CAMPAIGNS_KEPT = 64


@dataclass(frozen=True)
class Naming:
    """Where the rows of a model keep their names."""

    model: str  # its label
    columns: tuple[str, ...] = ("name",)
    key: str = "id"  # what its link source calls it
    names: Callable[..., Iterable[str]] = lambda *columns: columns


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

    def read(self, changes: QuerySet[Change]) -> None:
        present = set(changes.values_list("model", flat=True).distinct())
        changes = changes.order_by("entry__number")
        for naming in NAMED:
            if naming.model in present:
                self._read_names(changes.filter(model=naming.model), naming)
        if linking := present.intersection(LINKING):
            self._read_links(changes.filter(model__in=linking))

    def _read_names(self, changes: QuerySet[Change], naming: Naming) -> None:
        sides = [KT(f"{side}__{column}") for side in ("before", "after") for column in naming.columns]
        rows = changes.values_list("entry_id", "entry__number", KT(f"after__{naming.key}"), *sides)
        size = len(naming.columns)
        for entry_id, number, key, *values in rows.iterator():
            if key is None or values[:size] == values[size:]:
                continue
            old, new = (
                {fold(name) for name in naming.names(*(str(each or "") for each in side)) if name}
                for side in (values[:size], values[size:])
            )
            for name in old ^ new:
                bearers = self.tenures.get(name, {})
                tenure = bearers.get(key) or Tenure(number if name in new else 0, entry_id)
                tenure = replace(tenure, entry_id=entry_id, until=None if name in new else number)
                self.tenures[name] = {**bearers, key: tenure}  # a copy, since other threads may be reading

    def _read_links(self, changes: QuerySet[Change]) -> None:
        texts = [KT(f"{side}__{column}") for side in ("before", "after") for column in ("text", "notes")]
        for number, row, *values in changes.values_list("entry__number", "row", *texts).iterator():
            added = _linked(values[2:])
            added.subtract(_linked(values[:2]))
            for name, count in added.items():
                if count > 0 and not self.counts[row, name]:
                    self.linked[row, name] = number
                self.counts[row, name] = max(0, self.counts[row, name] + count)
            for old, new in zip(values[:2], values[2:], strict=True):
                words = re.findall(r"\w+", fold(str(new))) if old not in (None, new) else []
                self.ends.update({(row, word): number for word in words[:1] + words[-1:]})


def _linked(texts: list[object]) -> Counter[str]:
    return Counter(fold(inside.partition("|")[0]) for text in texts for inside in BRACKETS.findall(str(text)))


@lru_cache(maxsize=CAMPAIGNS_KEPT)
def _kept(campaign_id: int) -> History:
    return History()


def history_of(campaign: Campaign) -> History:
    """Each process reads a journal once, and then only its new entries."""
    history = _kept(campaign.pk)
    if recording.get():  # what an action has written may yet be rolled back
        return history
    entries = Entry.objects.filter(campaign=campaign)
    with history.lock:
        newest = entries.order_by("-number").values_list("pk", "number").first() or ("", 0)
        if newest[0] != history.entry_id:
            if not entries.filter(pk=history.entry_id).exists():  # another journal, as after a restore
                vars(history).update(vars(History(lock=history.lock)))
            unread = entries.filter(number__gt=history.number, number__lte=newest[1])
            history.read(Change.objects.filter(entry__in=unread.values("pk")))
            history.entry_id, history.number = newest
    return history
