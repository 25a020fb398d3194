"""Putting recorded rows back, and knowing when that is safe."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from django.apps import apps
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet

from campaigns.models import Change, Entry, Tracked
from campaigns.models.tracked import Row, RowKey, as_json


class Conflict(Exception):
    """The rows are no longer as the entry left them."""


def standing_after(entry: Entry) -> QuerySet[Entry]:
    """The entries that took effect after this one and are not undone, oldest first."""
    return Entry.objects.filter(
        campaign_id=entry.campaign_id, applied__gt=entry.applied, undone_by=None
    ).order_by("applied")


def dependants(entry: Entry) -> list[Entry]:
    """Later entries that build on this one's rows, directly or through each other, oldest first."""
    footprint, found = _Footprint.of(entry.changes.all()), []
    for later in standing_after(entry).prefetch_related("changes").iterator(chunk_size=500):
        other = _Footprint.of(later.changes.all())
        if footprint.blocked_by(other):
            found.append(later)
            footprint.add(other)
    return found


def replay(entries: Iterable[Entry], *, forward: bool) -> None:
    """Move the entries' rows to their state after (forward) or before them. Call it inside an action."""
    tables = set()
    try:
        with transaction.atomic():
            for entry in entries:
                changes = list(entry.changes.order_by("pk" if forward else "-pk"))
                _restore([(c, c.before, c.after) if forward else (c, c.after, c.before) for c in changes])
                tables |= {_model(change.model)._meta.db_table for change in changes}
            # Foreign keys are otherwise checked at commit, too late for a polite answer.
            connection.check_constraints(table_names=sorted(tables))
    except IntegrityError as error:
        raise Conflict from error


def _restore(steps: list[tuple[Change, Row | None, Row | None]]) -> None:
    for change, expected, _wanted in steps:
        current = _model(change.model).stored(change.row)
        if current != (expected and as_json(_build(change, expected).as_row())):
            raise Conflict
    doomed = {(change.model, change.row) for change, _expected, wanted in steps if wanted is None}
    for change, expected, wanted in steps:
        if wanted is not None and expected is not None:
            row = _model(change.model)._base_manager.get(pk=change.row)
            for name, value in _build(change, wanted).as_row().items():
                setattr(row, name, value)
            row.save()
    for change, _expected, wanted in steps:
        if wanted is None and (gone := _model(change.model)._base_manager.filter(pk=change.row).first()):
            if not doomed.issuperset(child.row_key for child in gone.children()):
                raise Conflict  # deleting it would cascade into rows that this entry never saw
            gone.delete()
    for change, expected, wanted in steps:
        if wanted is not None and expected is None:
            _build(change, wanted).save()


def _build(change: Change, row: Row) -> Tracked:
    model = _model(change.model)
    return model(
        **{column.attname: row[column.attname] for column in model._meta.fields if column.attname in row}
    )


@cache
def _model(label: str) -> type[Tracked]:
    return apps.get_model(label)


@dataclass
class _Footprint:
    touched: set[RowKey] = field(default_factory=set)
    created: set[RowKey] = field(default_factory=set)
    deleted: set[RowKey] = field(default_factory=set)
    referred: set[RowKey] = field(default_factory=set)

    @classmethod
    def of(cls, changes: Iterable[Change]) -> "_Footprint":
        footprint = cls()
        for change in changes:
            key = (change.model, change.row)
            footprint.touched.add(key)
            if change.before is None:
                footprint.created.add(key)
            if change.after is None:
                footprint.deleted.add(key)
            for column in _model(change.model)._meta.fields:
                if isinstance(target := column.related_model, type):
                    for row in filter(None, (change.before, change.after)):
                        footprint.referred.add((target._meta.label_lower, row.get(column.attname)))
        return footprint

    def blocked_by(self, later: "_Footprint") -> bool:
        return bool(
            self.touched & later.touched or self.created & later.referred or self.referred & later.deleted
        )

    def add(self, other: "_Footprint") -> None:
        self.touched |= other.touched
        self.created |= other.created
        self.referred |= other.referred
