"""What has been read of a campaign under one stamp. Game rows patch it as they are written.

campaigns.memory fills it and reads it.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from campaigns.models.specs import with_shared_spec

Row = dict[str, Any]
Stamp = tuple[str, Any]  # the campaign's own, and the site's edition
Step = tuple[str, str, list[Any]]  # the campaign's stamp before and after an action, and what it touched

LIGHT_BYTES = 32 * 2**10  # an answer that a table needs after every action is lighter
MOST_TOUCHED = 40  # they travel in a notification, which holds 8,000 bytes


@dataclass(eq=False, slots=True)
class Shelf:
    """The rows of one table that point at one row, by id. A change replaces the whole shelf."""

    rows: dict[str, Row]
    derived: dict[Hashable, Any] = field(default_factory=dict)  # from all of them
    # From each, with the ids of the rows that have changed since.
    for_each: dict[Hashable, tuple[dict[str, Any], frozenset[str]]] = field(default_factory=dict)

    def changed(self, key: str, row: Row | None) -> "Shelf":
        rows = {**self.rows, key: with_shared_spec(row)} if row else _without(self.rows, key)
        return Shelf(
            dict(sorted(rows.items())) if len(rows) > len(self.rows) else rows,
            for_each={
                function: (known, stale | {key}) for function, (known, stale) in self.for_each.copy().items()
            },
        )


def _without(values: dict[str, Any], key: str) -> dict[str, Any]:
    rest = values.copy()
    rest.pop(key, None)
    return rest


class Premise(NamedTuple):
    """A source that no write outdates by itself: it stands while the function still gives this value."""

    function: Callable[..., Hashable]
    arguments: tuple[Hashable, ...]
    value: Hashable


class Answer(NamedTuple):
    sources: frozenset[Hashable]  # the tables, and the keys of the shelves, that it was worked out from
    value: Any
    size: int
    premises: tuple[Premise, ...] = ()  # those among its sources
    terms: object = None  # of the question, beyond its key


@dataclass(eq=False)
class Mirror:
    campaign_id: int
    stamp: Stamp
    shelves: dict[tuple[str, str, Any], Shelf] = field(default_factory=dict)  # by table, column and value
    answers: dict[Hashable, Answer] = field(default_factory=dict)
    records: dict[tuple[str, str], Any] = field(default_factory=dict)  # of the journal, by id and language
    size: int = 0  # of the answers
    heavy: int = 0  # the part of that size which is in heavy ones
    earlier: str = ""  # the campaign's stamp before the action that made this one
    # The tables and shelves that the action wrote to; None if it outdated more than those.
    touched: set[Hashable] | None = field(default_factory=set)
    # By `id`, the answers whose premises are known to hold until the next write.
    upheld: dict[int, Answer] = field(default_factory=dict)
    unread: set[Hashable] = field(default_factory=set)  # written to, and no answer has been read from since

    def fork(self, stamp: Stamp) -> "Mirror":
        """An action's own copy: nobody else sees it unless the action succeeds."""
        shelves, answers, records = self.shelves.copy(), self.answers.copy(), self.records.copy()
        sizes = [answer.size for answer in answers.values()]  # anew, since threads may have miscounted
        weights = sum(sizes), sum(size for size in sizes if size > LIGHT_BYTES)
        return Mirror(self.campaign_id, stamp, shelves, answers, records, *weights, earlier=self.stamp[0])

    def write(
        self, table: str, key: str, before: Row | None, after: Row | None, also: Iterable[str] = ()
    ) -> None:
        left, joined = (_shelves_of(table, row) for row in (before, after))
        for name in left | joined:
            if shelf := self.shelves.get(name):
                self.shelves[name] = shelf.changed(key, after if name in joined else None)
        old, new = (row and row.get("spec") for row in (before, after))
        self._outdate({table, *also, *left, *joined, *([specs_of(table)] if old != new else [])})

    def put(self, question: Hashable, answer: Answer | None) -> None:
        """None takes it away. Other threads may be doing the same, so go through a copy of the answers."""
        if old := self.answers.pop(question, None):
            self._weigh(-old.size)
        if answer:
            self.answers[question] = answer
            self.unread -= answer.sources
            self._weigh(answer.size)

    def _weigh(self, change: int) -> None:
        self.size += change
        if abs(change) > LIGHT_BYTES:
            self.heavy += change

    def _outdate(self, touched: set[Hashable]) -> None:
        """Nobody else has this copy yet."""
        if not touched <= self.unread:
            for asked in [key for key, said in self.answers.items() if not said.sources.isdisjoint(touched)]:
                self.put(asked, None)
            self.unread |= touched
        self.upheld = {}
        if self.touched is not None:
            self.touched |= touched

    def clear(self) -> None:
        self.shelves, self.answers, self.records, self.touched = {}, {}, {}, None
        self.size = self.heavy = 0

    def step(self) -> Step | None:
        """What other processes need to `follow` this action, if a few names can say it."""
        if self.touched is None or len(self.touched) > MOST_TOUCHED:
            return None
        return self.earlier, self.stamp[0], list(self.touched)


def specs_of(table: str) -> Hashable:
    """A source narrower than the table: only a row that comes, goes or gets another spec touches it."""
    return table, "spec", None


def _shelves_of(table: str, row: Row | None) -> set[tuple[str, str, Any]]:
    links = ((column, value) for column, value in (row or {}).items() if column.endswith("_id"))
    return {(table, column, value) for column, value in links if value is not None}
