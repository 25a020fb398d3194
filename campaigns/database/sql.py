"""For the few statements in every request: the ORM builds one far slower than the database runs it."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import BigIntegerField, Expression, Model, QuerySet

BATCH = 50  # rows in one statement, within SQLite's limit on values


def run(statement: str, *values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


@cache
def _reading(model: type[Model]) -> tuple[str, list[str], Any]:
    """The query for a whole table, its columns, and what turns the database's values into Python's."""
    compiler = model._base_manager.order_by().values().query.get_compiler(DEFAULT_DB_ALIAS)
    text, _values = compiler.as_sql()
    converters = compiler.get_converters([column for column, *_names in compiler.select])
    return text, [column.attname for column in model._meta.fields], converters


def select(model: type[Model], column: str, keys: Sequence[object]) -> list[dict[str, Any]]:
    """What `filter(column__in=keys).order_by("id").values()` gives, for one key or more."""
    (text, names, converters), database = _reading(model), connections[DEFAULT_DB_ALIAS]
    field: Any = model._meta.get_field(column)
    where = f'"{field.column}" IN ({", ".join(["%s"] * len(keys))})'
    found = run(f'{text} WHERE {where} ORDER BY "id"', *(field.get_db_prep_value(k, database) for k in keys))
    rows = [dict(zip(names, row, strict=True)) for row in found]
    for row, (index, (steps, expression)) in product(rows, converters.items()):
        for convert in steps:
            row[names[index]] = convert(row[names[index]], expression, database)
    return rows


def _prepared(row: Model, columns: Iterable[Any], database: Any) -> list[Any]:
    return [column.get_db_prep_save(getattr(row, column.attname), database) for column in columns]


def insert(rows: Sequence[Model]) -> None:
    """Rows of one model, without signals. An automatic id is not read back."""
    database = connections[DEFAULT_DB_ALIAS]
    for start in range(0, len(rows), BATCH):
        batch, meta = rows[start : start + BATCH], rows[0]._meta
        columns = [column for column in meta.fields if column is not meta.auto_field]
        names = ", ".join(f'"{column.column}"' for column in columns)
        slots = ", ".join([f"({', '.join(['%s'] * len(columns))})"] * len(batch))
        values = (value for row in batch for value in _prepared(row, columns, database))
        run(f'INSERT INTO "{meta.db_table}" ({names}) VALUES {slots}', *values)
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, names: Sequence[str]) -> None:
    columns = [column for column in row._meta.fields if column.attname in names]
    settings = ", ".join(f'"{column.column}" = %s' for column in columns)
    values = _prepared(row, columns, connections[DEFAULT_DB_ALIAS])
    run(f'UPDATE "{row._meta.db_table}" SET {settings} WHERE "id" = %s', *values, row.pk)


class Blank(Expression):
    """A number or a key that a `Statement` is given by name each time it runs."""

    def __init__(self, name: str) -> None:
        super().__init__(output_field=BigIntegerField())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Statement:
    """A `values_list` of text and numbers, built once."""

    def __init__(self, rows: QuerySet[Any, Any]) -> None:
        self._query, compiler = rows.query, rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self._text, self._values = compiler.as_sql()
        self._columns = [column for column, *_names in compiler.select]

    def __call__(self, **blanks: int | str | None) -> list[tuple[Any, ...]]:
        return run(self._text, *(blanks[v.name] if isinstance(v, Blank) else v for v in self._values))

    def converted(self, **blanks: int | str | None) -> Iterable[Sequence[Any]]:
        """For columns of any kind, such as JSON and dates: each is read as the ORM reads it."""
        compiler = self._query.get_compiler(DEFAULT_DB_ALIAS)  # with this thread's connection
        return compiler.apply_converters(self(**blanks), compiler.get_converters(self._columns))
