"""Game rows by the row that they point at. Each caller gets copies of its own, in order of id.

Ask only for keys that belong to the campaign being read: another's changes would go unnoticed.
"""

import marshal
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, Generic, TypeVar

from django.core.exceptions import FieldError
from django.db import DEFAULT_DB_ALIAS, models
from django.db.models.base import ModelState

from campaigns.database import sql
from campaigns.memory import answers, mirror
from campaigns.models import Campaign, Entry
from campaigns.models.mirror import Row, Shelf
from campaigns.models.specs import with_shared_spec
from campaigns.models.tracked import Recorder, Tracked, read_mark

Model = TypeVar("Model", bound=Tracked)
Value = TypeVar("Value")


@cache
def _nested_columns(model: type[Tracked]) -> list[str]:
    return [f.attname for f in model._meta.fields if isinstance(f, models.JSONField) and f.name != "spec"]


@cache
def _columns(model: type[Tracked]) -> frozenset[str]:
    return frozenset(column.attname for column in model._meta.fields)


@cache
def _links(model: type[Tracked]) -> frozenset[str]:
    """A write patches only the lists kept by foreign keys, and only in its own campaign."""
    return frozenset(
        column.attname
        for column in model._meta.fields
        if isinstance(column.related_model, type)
        and issubclass(column.related_model, (Campaign, Entry, Tracked))
    )


class Rows(Generic[Model]):
    """As they were when asked for, though they become instances only when wanted."""

    __slots__ = ("_mark", "_model", "_shelf")

    def __init__(self, model: type[Model], shelf: Shelf, mark: tuple[Recorder | None, int]) -> None:
        self._model, self._shelf, self._mark = model, shelf, mark

    def __len__(self) -> int:
        return len(self._shelf.rows)

    def all(self) -> list[Model]:
        return [self._copy(row) for row in self._shelf.rows.values()]

    def where(self, **values: Any) -> list[Model]:
        wanted = self._checked(values).items()
        return [self._copy(row) for row in self._shelf.rows.values() if wanted <= row.items()]

    def first(self, **values: Any) -> Model | None:
        wanted = self._checked(values).items()
        return next((self._copy(row) for row in self._shelf.rows.values() if wanted <= row.items()), None)

    def among(self, keys: Iterable[str]) -> list[Model]:
        return [self._copy(self._shelf.rows[key]) for key in keys if key in self._shelf.rows]

    def derive(self, function: Callable[[list[Model]], Value]) -> Value:
        """A value that depends on these rows alone. It is shared until one of them changes."""
        if function not in self._shelf.derived:
            self._shelf.derived[function] = function(self.all())
        return self._shelf.derived[function]

    def for_each(self, function: Callable[[Model], Value]) -> Mapping[str, Value]:
        """By id, a value that depends on one row alone. It is shared until that row changes."""
        rows = self._shelf.rows
        known, stale = self._shelf.for_each.get(function) or ({}, frozenset(rows))
        if stale:
            fresh = {key: function(self._copy(rows[key])) for key in stale if key in rows}
            came_or_went, known = not all(key in known and key in rows for key in stale), known | fresh
            known = {key: known[key] for key in rows} if came_or_went else known
            self._shelf.for_each[function] = known, frozenset()
        return known

    def written_among(self, copies: Iterable[Model]) -> list[Model]:
        """Those that the action has saved since these rows were asked for."""
        recorder, writes = self._mark
        return [copy for copy in copies if copy._read_in[1] != writes] if recorder else []

    def keys(self) -> Iterable[str]:
        return self._shelf.rows.keys()

    def _checked(self, values: Row) -> Row:
        if unknown := values.keys() - _columns(self._model):
            known = ", ".join(sorted(_columns(self._model)))
            raise FieldError(f"{self._model.__name__} has no column {min(unknown)}. It has {known}.")
        return values

    def _copy(self, row: Row) -> Model:
        state, made = ModelState(), object.__new__(self._model)  # Model.__init__ is several times slower
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        values = {**row, "_state": state, "_read_in": self._mark, "_as_read": row}
        for column in _nested_columns(self._model):
            values[column] = {} if row[column] == {} else marshal.loads(marshal.dumps(row[column]))
        made.__dict__ = values
        return made


def rows_by(model: type[Model], column: str, keys: Iterable[Any]) -> dict[Any, Rows[Model]]:
    """At most one query, for those that are not in memory."""
    if column not in _links(model):
        known = ", ".join(sorted(_links(model)))
        raise FieldError(f"The memory keeps {model.__name__} by {known}, not by {column}.")
    table, memory, keys = model._meta.db_table, mirror.current.get(), list(keys)
    if memory and column == "campaign_id" and any(key != memory.campaign_id for key in keys):
        answers.note_read([answers.UNSTAMPED])
        memory = None
    shelves = memory.shelves if memory else {}
    names = [(table, column, key) for key in keys]
    answers.note_read(names)
    if missing := [name[2] for name in names if name not in shelves]:
        found: dict[Any, dict[str, Row]] = {key: {} for key in missing}
        for row in answers.unnoted(lambda: sql.select(model, column, missing)):
            found[row[column]][row["id"]] = with_shared_spec(row)
        shelves.update({(table, column, key): Shelf(rows) for key, rows in found.items()})
    mark = read_mark()
    return {name[2]: Rows(model, shelves[name], mark) for name in names}


def rows_of(model: type[Model], **pointing_at: Any) -> Rows[Model]:
    """`rows_of(Item, container_id=...)`"""
    [(column, key)] = pointing_at.items()
    memory, name = mirror.current.get(), (model._meta.db_table, column, key)
    if memory and (shelf := memory.shelves.get(name)):
        answers.note_read((name,))
        return Rows(model, shelf, read_mark())
    return rows_by(model, column, [key])[key]
