"""Reading and writing any model's rows as plain values, on either database."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, time
from itertools import islice
from typing import Any

from django.db import connection, models, transaction

Table = type[models.Model]
Row = dict[str, Any]
BATCH = 200


def plain(value: object) -> str:
    """What JSON lacks, as text that the field's `to_python` reads. Django's encoder drops microseconds."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return value.isoformat() if isinstance(value, date | time) else str(value)


def columns(model: Table) -> dict[str, Any]:
    return {field.attname: field for field in model._meta.fields}


def rows_of(model: Table, **conditions: Any) -> Iterator[Row]:
    rows = model._base_manager.filter(**conditions).order_by("pk")
    return rows.values(*columns(model)).iterator(chunk_size=BATCH)


def insert(model: Table, rows: Iterable[Row]) -> None:
    """Exactly these values, past `save()`, automatic dates and undo. Every row has the same columns."""
    fields, quote, rows = columns(model), connection.ops.quote_name, iter(rows)
    while batch := list(islice(rows, BATCH)):
        used = [fields[name] for name in batch[0]]
        names, slots = ", ".join(quote(field.column) for field in used), ", ".join(["%s"] * len(used))
        with connection.cursor() as cursor:
            values = [
                [field.get_db_prep_save(field.to_python(row[field.attname]), cursor.db) for field in used]
                for row in batch
            ]
            cursor.executemany(
                f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({slots})", values
            )


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees one moment, and no writer waits for it."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        connection.cursor().execute("BEGIN DEFERRED")  # `atomic` would take the write lock
        try:
            yield
        finally:
            connection.connection.rollback()
    else:
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
