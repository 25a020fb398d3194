"""Game state: rows that change only inside an action, which records them for undo."""

import json
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, NoReturn, Self

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations

from campaigns.database import sql
from campaigns.models.ids import Ids
from campaigns.models.ids import new_id as new_id  # migrations know it by this address
from campaigns.models.mirror import Mirror, Row
from campaigns.models.specs import SharedSpec
from rules.errors import RuleError, gettext_noop

RowKey = tuple[str, str]  # model label, primary key
_AS_THEY_ARE = frozenset({str, int, bool, type(None)})
_READ_AS_JSON = _AS_THEY_ARE | {dict, list}


def as_json(value: Any) -> Any:
    return json.loads(json.dumps(value, cls=DjangoJSONEncoder))


class UntrackedWrite(RuntimeError):
    """A write that undo would miss, or that could overwrite a newer one. Always a bug."""


@dataclass
class Recorder:
    before: dict[RowKey, Row | None] = field(default_factory=dict)
    after: dict[RowKey, Row | None] = field(default_factory=dict)
    topics: set[str] = field(default_factory=set)
    writes: int = 0
    last_write: dict[RowKey, int] = field(default_factory=dict)
    mirror: Mirror | None = None
    ids: Ids = field(default_factory=Ids)
    retold: set[str] = field(default_factory=set)  # the earlier entries that read differently now

    def wrote(self, model: type["Tracked"], pk: str, after: Row | None) -> None:
        key = model._meta.label_lower, pk
        earlier = self.after.get(key, self.before[key])
        derived = model.derive(earlier, after)
        if self.mirror:
            self.mirror.write(model._meta.db_table, pk, earlier, after, derived)
        self.after[key] = after
        self.topics.add(model.topic)

    def relied_on(self, row: "Tracked") -> None:
        """It is recorded as a change that changed nothing."""
        if row.row_key not in self.before:
            self.before[row.row_key] = self.after[row.row_key] = row.stored(row.pk)


recording: ContextVar[Recorder | None] = ContextVar("recording", default=None)


def read_mark() -> tuple[Recorder | None, int]:
    """The action in progress, and how far it has got."""
    recorder = recording.get()
    return recorder, recorder.writes if recorder else 0


@cache
def _sized(model: type[models.Model]) -> list[tuple[Any, tuple[int, int] | None]]:
    """Its columns of limited text, and those of whole numbers with their ranges."""
    ranges = BaseDatabaseOperations.integer_field_ranges
    spans = ((column, ranges.get(column.get_internal_type())) for column in model._meta.fields)
    return [(column, span) for column, span in spans if span or isinstance(column, models.CharField)]


@cache
def _parent_columns(model: type[models.Model]) -> list[str]:
    targets = ((column.attname, column.related_model) for column in model._meta.fields)
    return [name for name, target in targets if isinstance(target, type) and issubclass(target, Tracked)]


class TrackedQuerySet(models.QuerySet):
    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise UntrackedWrite("Bulk writes slip past undo: save or delete each row inside an action.")

    update = delete = bulk_create = bulk_update = _refuse


class Tracked(models.Model):
    """Foreign keys between tracked rows must cascade: SET_NULL would change rows unrecorded."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)

    topic: ClassVar[str]  # the live regions that show such rows
    secrecy: ClassVar[tuple[str, ...]] = ("hidden",)  # the columns that decide who may know of it
    _read_in: tuple[Recorder | None, int] = (None, 0)
    _as_read: Row | None = None  # known for a copy from memory

    objects = TrackedQuerySet.as_manager()

    class Meta:
        abstract = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not args and "id" not in kwargs and "pk" not in kwargs and (recorder := recording.get()):
            self.pk = recorder.ids.draw(self.id_group(vars(self)))

    def __reduce__(self) -> tuple[Any, ...]:
        """For campaigns.memory.answers, where a copy is as good as a row read afresh."""
        state = {name: value for name, value in vars(self).items() if name not in ("_read_in", "_as_read")}
        return object.__new__, (type(self),), state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _read_in=read_mark())

    def save(self, *args: Any, **kwargs: Any) -> None:
        if kwargs.get("update_fields") is not None:
            raise UntrackedWrite("Save the whole row.")
        self._check_sizes()
        recorder = self._note_write()
        self._prepare_related_fields_for_save("save")  # type: ignore[attr-defined]
        stored, row = recorder.after.get(self.row_key, recorder.before[self.row_key]), self.as_row()
        if stored is None:
            sql.insert([self])
        elif changed := [name for name, value in row.items() if value != stored[name]]:
            sql.update(self, changed)
        recorder.wrote(type(self), self.pk, row)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        for child in self.children():
            child.delete()
        recorder = self._note_write()
        recorder.wrote(type(self), self.pk, None)
        key = self.pk
        deleted = super().delete(*args, **kwargs)
        self.pk = key
        return deleted

    @classmethod
    def from_db(cls, db: str | None, field_names: Any, values: Any) -> Self:
        row = super().from_db(db, field_names, values)
        row._read_in = read_mark()
        return row

    @classmethod
    def stored(cls, key: str) -> Row | None:
        for row in sql.select(cls, "id", [key]):
            return {
                name: value if type(value) in _READ_AS_JSON else as_json(value) for name, value in row.items()
            }
        return None

    @classmethod
    def id_group(cls, row: Row) -> str:
        """Its model, and the game rows that it points at."""
        return " ".join([cls._meta.label_lower, *filter(None, map(row.get, _parent_columns(cls)))])

    @classmethod
    def secrecy_of(cls, row: Row) -> object:
        """Undoing an entry that changed this takes the entry from the players too."""
        return [row.get(name) for name in cls.secrecy]

    @classmethod
    def derive(cls, before: Row | None, after: Row | None) -> Iterable[str]:
        """Keep in step what is worked out from a row, at every write and undo. Returns the tables written."""
        return ()

    def children(self) -> Iterator["Tracked"]:
        """The rows that point at this one, through named and unnamed (`related_name="+"`) keys alike."""
        for relation in self._meta.get_fields(include_hidden=True):
            if isinstance(relation, models.ForeignObjectRel):
                model: Any = relation.related_model
                yield from model._base_manager.filter(**{relation.field.name: self})

    @property
    def row_key(self) -> RowKey:
        return self._meta.label_lower, self.pk

    @property
    def as_read(self) -> Row:
        """`as_row`, but free for a copy from memory that has not been changed yet."""
        return self._as_read or self.as_row()

    def as_row(self) -> Row:
        return {column.attname: self._as_stored(column.attname) for column in self._meta.fields}

    def _as_stored(self, name: str) -> Any:
        """Plain JSON, but for the column whose value rows share."""
        value = getattr(self, name)
        as_it_is = type(value) in _AS_THEY_ARE or (name == "spec" and isinstance(value, SharedSpec))
        return value if as_it_is else as_json(value)

    def _check_sizes(self) -> None:
        """By PostgreSQL's column sizes on SQLite too, or a site could hold rows that cannot move there."""
        for column, span in _sized(type(self)):
            value = getattr(self, column.attname)
            if span and isinstance(value, int) and not span[0] <= value <= span[1]:
                template = gettext_noop(
                    "The result is too large to keep: it must lie from %(least)s to %(most)s."
                )
                raise RuleError(template, least=span[0], most=span[1])
            if isinstance(column, models.CharField) and len(value or "") > (column.max_length or 0):
                template = gettext_noop("The resulting text is longer than %(most)s characters.")
                raise RuleError(template, most=column.max_length)

    def _note_write(self) -> Recorder:
        recorder, key = recording.get(), self.row_key
        if recorder is None:
            raise UntrackedWrite(f"{key[0]} is game state: change it inside an action.")
        read_by, read_at = self._read_in
        # A copy read before the lock, or before this action's last write to the row, would lose an update.
        if not self._state.adding and (read_by is not recorder or read_at < recorder.last_write.get(key, 0)):
            raise UntrackedWrite(f"This copy of {key[0]} is stale: load it again inside the action.")
        if key not in recorder.before:
            recorder.before[key] = None if self._state.adding else self.stored(self.pk)
        recorder.writes += 1
        recorder.last_write[key] = recorder.writes
        self._read_in, self._as_read = (recorder, recorder.writes), None
        return recorder
