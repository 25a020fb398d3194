"""For the few statements in every request: the ORM builds one far slower than the database runs it."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import BigIntegerField, Expression, Model, QuerySet

_LIST = "(/* list */)"
BATCH = 50  # rows in one statement, within SQLite's limit on values


def run(statement: str, *values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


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


class Blanks(Blank):
    """A list of them, for `__in`."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return _LIST, [self]


Filling = int | str | list[Any] | None


class Statement:
    """A `values_list` of text and numbers, built once."""

    def __init__(self, rows: QuerySet[Any, Any]) -> None:
        self._compiler = compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self._text, self._values = compiler.as_sql()
        self._converters = compiler.get_converters([column for column, *_names in compiler.select])

    def __call__(self, **blanks: Filling) -> list[tuple[Any, ...]]:
        text, values = self._text, list[Any]()
        for value in self._values:
            filling: Any = blanks[value.name] if isinstance(value, Blank) else value
            if not isinstance(value, Blanks):
                values.append(filling)
            else:
                text = text.replace(_LIST, f"({', '.join(['%s'] * len(filling)) or 'NULL'})", 1)
                values += filling
        return run(text, *values)

    def converted(self, **blanks: Filling) -> Iterable[Sequence[Any]]:
        """For columns of any kind, such as JSON and dates: each is read as the ORM reads it."""
        return self._compiler.apply_converters(self(**blanks), self._converters)


@cache
def _selection(model: type[Model], column: str) -> tuple[Statement, list[str]]:
    names = [each.attname for each in model._meta.fields]
    rows = model._base_manager.filter(**{f"{column}__in": Blanks("keys")})
    return Statement(rows.order_by("id").values_list(*names)), names


def select(model: type[Model], column: str, keys: Iterable[object]) -> list[dict[str, Any]]:
    """What `filter(column__in=keys).order_by("id").values()` gives."""
    statement, names = _selection(model, column)
    return [dict(zip(names, row, strict=True)) for row in statement.converted(keys=list(keys))]
