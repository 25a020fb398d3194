"""Moving game rows through recorded changes: in memory first, then to the database in a few statements."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from django.apps import apps
from django.db import IntegrityError, models, transaction

from campaigns.database import sql
from campaigns.models import Change, Entry, Tracked
from campaigns.models.tracked import Recorder, Row, RowKey, as_json

Value = TypeVar("Value")
BATCH = 500
LONG_TEXT = 500  # of a longer one, a change keeps only the part that differs
MARGIN = 210  # round that part, so that it holds the whole of any [[link]] that changed


class Conflict(Exception):
    """The rows are no longer as the entry left them."""


class Step(NamedTuple):
    """One row, whole, before and after an entry."""

    key: RowKey
    before: Row | None
    after: Row | None


@cache
def model_of(label: str) -> type[Tracked]:
    return apps.get_model(label)


@cache
def links_of(label: str) -> list[tuple[str, str]]:
    """A model's foreign keys, as their columns and the labels of their targets."""
    columns = model_of(label)._meta.fields
    return [
        (c.attname, c.related_model._meta.label_lower) for c in columns if isinstance(c.related_model, type)
    ]


def pointed_at(label: str, *rows: Row | None) -> set[RowKey]:
    return {(target, row[name]) for row in rows if row for name, target in links_of(label) if row.get(name)}


def batches(values: Iterable[Value]) -> Iterator[list[Value]]:
    listed = list(values)
    return (listed[start : start + BATCH] for start in range(0, len(listed), BATCH))


def steps_of(recorder: Recorder) -> list[Step]:
    steps = (Step(key, before, recorder.after[key]) for key, before in recorder.before.items())
    return [step for step in steps if step.before or step.after]


def as_change(entry: Entry, step: Step) -> Change:
    before, after, cuts = step.before, step.after, {}
    if before and after:
        for name, old in before.items():
            if isinstance(old, str) and len(old) > LONG_TEXT and isinstance(new := after[name], str):
                start, end = cuts[name] = _same_ends(old, new)
                before = {**before, name: old[start : len(old) - end]}
                after = {**after, name: new[start : len(new) - end]}
    return Change(
        entry=entry, model=step.key[0], row=step.key[1], before=before, after=after, cuts=cuts or None
    )


def _same_ends(old: str, new: str) -> list[int]:
    """How much the two share at each end, in whole words: an import renames the ids within a text."""
    start = len(old) if old == new else _shared_words(old, new)
    return [start, _shared_words(old[start:][::-1], new[start:][::-1])]


def _shared_words(one: str, other: str) -> int:
    same = sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
    return one.rfind(" ", 0, max(0, same - MARGIN)) + 1


def _whole(change: Change, row: Row | None, current: Row | None) -> Row | None:
    """With the defaults of fields that are newer than it, and the ends of its long texts."""
    if row is None:
        return None
    columns = model_of(change.model)._meta.fields
    whole = {c.attname: row[c.attname] if c.attname in row else as_json(c.get_default()) for c in columns}
    for name, (start, end) in (change.cuts or {}).items():
        if current and isinstance(text := current.get(name), str) and isinstance(whole[name], str):
            whole[name] = text[:start] + whole[name] + text[len(text) - end :]
    return whole


def changes_of(entries: Sequence[Entry]) -> dict[str, list[Change]]:
    found: dict[str, list[Change]] = {entry.pk: [] for entry in entries}
    for keys in batches(found):
        for change in Change.objects.filter(entry_id__in=keys).order_by("pk"):
            found[change.entry_id].append(change)
    return found


class Ledger:
    """Use it inside an action. Nothing is written until `flush`."""

    def __init__(self, recorder: Recorder) -> None:
        self.rows: dict[RowKey, Row | None] = {}
        self._stored: dict[RowKey, Row | None] = {}
        self._recorder = recorder

    def load(self, keys: Iterable[RowKey]) -> None:
        for label, wanted in _by_model(key for key in keys if key not in self.rows).items():
            for batch in batches(wanted):
                found = as_json(list(model_of(label)._base_manager.filter(pk__in=batch).values()))
                rows = dict.fromkeys((label, key) for key in batch) | {(label, r["id"]): r for r in found}
                self.rows.update(rows)
                self._stored.update(rows)

    def move(self, entries: Sequence[Entry], *, forward: bool) -> dict[str, list[Step]]:
        """Through these entries in the order given, to the state after or before each."""
        changes = changes_of(entries)
        self.load((change.model, change.row) for own in changes.values() for change in own)
        return {key: [self._move(change, forward) for change in own] for key, own in changes.items()}

    def _move(self, change: Change, forward: bool) -> Step:
        key = change.model, change.row
        current = self.rows[key]
        step = Step(key, _whole(change, change.before, current), _whole(change, change.after, current))
        if current != (step.before if forward else step.after):
            raise Conflict
        self.rows[key] = step.after if forward else step.before
        return step

    def put(self, steps: Sequence[Step]) -> None:
        self.load(step.key for step in steps)
        self.rows.update((step.key, step.after) for step in steps)

    def flush(self) -> None:
        """Changed rows are taken out and put in again, so that no unique value meets its former holder."""
        changed = _by_model(key for key, row in self.rows.items() if row != self._stored[key])
        try:
            with transaction.atomic():
                for label, keys in changed.items():
                    for batch in batches(key for key in keys if self._stored[label, key]):
                        table, slots = model_of(label)._meta.db_table, ", ".join(["%s"] * len(batch))
                        sql.run(f'DELETE FROM "{table}" WHERE "id" IN ({slots})', *batch)
                    model, rows = model_of(label), filter(None, (self.rows[label, key] for key in keys))
                    model._base_manager.bulk_create([model(**row) for row in rows], BATCH)
                self._check_links(changed)
        except IntegrityError as error:
            raise Conflict from error
        for label, keys in changed.items():
            for key in keys:
                self._recorder.before.setdefault((label, key), self._stored[label, key])
                self._stored[label, key] = self.rows[label, key]
                self._recorder.wrote(model_of(label), key, self.rows[label, key])

    def _check_links(self, changed: dict[str, list[Any]]) -> None:
        """The database would only do so at commit, too late for a polite answer."""
        targets: set[RowKey] = set()
        for label, keys in changed.items():
            for key in keys:
                targets |= pointed_at(label, self.rows[label, key]) - pointed_at(
                    label, self._stored[label, key]
                )
            for batch in batches(key for key in keys if self.rows[label, key] is None):
                for relation in model_of(label)._meta.get_fields(include_hidden=True):
                    if isinstance(relation, models.ForeignObjectRel):
                        children: Any = relation.related_model
                        if children._base_manager.filter(**{f"{relation.field.name}__in": batch}).exists():
                            raise Conflict
        for label, keys in _by_model(targets).items():
            for batch in batches(keys):
                if apps.get_model(label)._base_manager.filter(pk__in=batch).count() < len(batch):
                    raise Conflict


def _by_model(keys: Iterable[RowKey]) -> dict[str, list[Any]]:
    found = defaultdict(list)
    for label, key in dict.fromkeys(keys):
        found[label].append(key)
    return found
