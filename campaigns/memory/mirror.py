"""What this process has read of each campaign, by stamp."""

import threading
from collections import OrderedDict, deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from campaigns.memory.specs import with_shared_spec
from campaigns.models.at_hand import serving

Row = dict[str, Any]
Stamp = tuple[str, Any]  # the campaign's own, and the site's edition
Step = tuple[str, str, list[Any]]  # the campaign's stamp before and after an action, and what it touched

MOST_TOUCHED = 40  # they travel in a notification, which holds 8,000 bytes
MOST_CAMPAIGNS = 200
MOST_ANSWERS = 600  # in one campaign
MOST_BYTES = 40 * 2**20  # of all campaigns' answers
STAMPS_KEPT = 2  # an action's is known before it commits, while pages still read the one before


@dataclass(eq=False)
class Shelf:
    """The rows of one table that point at one row, by id. A change replaces the whole shelf."""

    rows: dict[str, Row]
    derived: dict[Hashable, Any] = field(default_factory=dict)  # from all of them
    for_each: dict[Hashable, dict[str, Any]] = field(default_factory=dict)  # from each; some may be missing

    def changed(self, key: str, row: Row | None) -> "Shelf":
        rows = {**self.rows, key: with_shared_spec(row)} if row else _without(self.rows, key)
        return Shelf(
            dict(sorted(rows.items())) if len(rows) > len(self.rows) else rows,
            for_each={function: _without(known, key) for function, known in self.for_each.copy().items()},
        )


def _without(values: dict[str, Any], key: str) -> dict[str, Any]:
    rest = values.copy()
    rest.pop(key, None)
    return rest


@dataclass(frozen=True)
class Answer:
    sources: frozenset[Hashable]  # the tables, and the keys of the shelves, that it was worked out from
    value: Any
    size: int


@dataclass(eq=False)
class Mirror:
    campaign_id: int
    stamp: Stamp
    shelves: dict[tuple[str, str, Any], Shelf] = field(default_factory=dict)  # by table, column and value
    answers: dict[Hashable, Answer] = field(default_factory=dict)
    records: dict[tuple[str, str], Any] = field(default_factory=dict)  # of the journal, by id and language
    size: int = 0  # of the answers, when one was last added
    earlier: str = ""  # the campaign's stamp before the action that made this one
    # The tables and shelves that the action wrote to; None if it outdated more than those.
    touched: set[Hashable] | None = field(default_factory=set)

    def fork(self, stamp: Stamp) -> "Mirror":
        """An action's own copy: nobody else sees it unless the action succeeds."""
        contents = self.shelves.copy(), self.answers.copy(), self.records.copy()
        return Mirror(self.campaign_id, stamp, *contents, self.size, earlier=self.stamp[0])

    def write(self, table: str, key: str, before: Row | None, after: Row | None) -> None:
        left, joined = (_shelves_of(table, row) for row in (before, after))
        for name in left | joined:
            if shelf := self.shelves.get(name):
                self.shelves[name] = shelf.changed(key, after if name in joined else None)
        self._outdate({table, *left, *joined})

    def _outdate(self, touched: set[Hashable]) -> None:
        self.answers = {
            asked: said for asked, said in self.answers.items() if touched.isdisjoint(said.sources)
        }
        if self.touched is not None:
            self.touched |= touched

    def clear(self) -> None:
        self.shelves, self.answers, self.records, self.touched = {}, {}, {}, None

    def step(self) -> Step | None:
        """What other processes need to `follow` this action, if a few names can say it."""
        if self.touched is None or len(self.touched) > MOST_TOUCHED:
            return None
        return self.earlier, self.stamp[0], list(self.touched)


def _shelves_of(table: str, row: Row | None) -> set[tuple[str, str, Any]]:
    return {(table, column, value) for column, value in (row or {}).items() if column.endswith("_id")}


current: ContextVar[Mirror | None] = ContextVar("mirror", default=None)  # with none, all is read afresh
_lock = threading.Lock()
_campaigns: OrderedDict[int, deque[Mirror]] = OrderedDict()


def of(campaign_id: int) -> Mirror | None:
    """The one being read, unless it is another campaign's."""
    memory = current.get()
    return memory if memory and memory.campaign_id == campaign_id else None


def mirror_at(campaign_id: int, stamp: Stamp) -> Mirror:
    with _lock:
        known = _mirrors_of(campaign_id)
        for mirror in reversed(known):
            if mirror.stamp == stamp:
                return mirror
        known.append(Mirror(campaign_id, stamp))
        return known[-1]


def publish(mirror: Mirror) -> None:
    """It may come before the commit: until then, no other request can learn its stamp."""
    with _lock:
        _mirrors_of(mirror.campaign_id).append(mirror)


def follow(campaign_id: int, step: Step) -> None:
    """After another process's action, keep all that it left alone. Without this, all is read afresh."""
    earlier, stamp, names = step
    touched: set[Hashable] = {name if isinstance(name, str) else tuple(name) for name in names}
    with _lock:
        known = _campaigns.get(campaign_id)
        if known and (old := next((each for each in reversed(known) if each.stamp[0] == earlier), None)):
            new = old.fork((stamp, old.stamp[1]))
            new.shelves = {name: shelf for name, shelf in new.shelves.items() if name not in touched}
            new._outdate(touched)
            known.append(new)


def forget_all() -> None:
    """A restore brings old stamps back, and a page that raced an action may have left newer rows there."""
    with _lock:
        _campaigns.clear()


def keep(memory: Mirror, question: Hashable, answer: Answer) -> None:
    """To make room, the campaigns that were read longest ago lose their answers."""
    kept = [*memory.answers.copy().items(), (question, answer)][-MOST_ANSWERS:]
    memory.answers, memory.size = dict(kept), sum(each.size for _question, each in kept)
    with _lock:
        excess = sum(known[-1].size for known in _campaigns.values()) - MOST_BYTES
        for known in _campaigns.values():
            if excess <= 0:
                break
            excess -= known[-1].size
            for mirror in known:
                mirror.answers, mirror.size = {}, 0


def _mirrors_of(campaign_id: int) -> deque[Mirror]:
    known = _campaigns.setdefault(campaign_id, deque(maxlen=STAMPS_KEPT))
    _campaigns.move_to_end(campaign_id)
    if len(_campaigns) > MOST_CAMPAIGNS:
        _campaigns.popitem(last=False)
    return known


@contextmanager
def reading(mirror: Mirror | None) -> Iterator[None]:
    outer = current.set(mirror)
    try:
        with serving(mirror.campaign_id if mirror else None):
            yield
    finally:
        current.reset(outer)
