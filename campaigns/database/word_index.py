"""An index of the words in a table's `folded` column: FTS5 on SQLite, GIN on PostgreSQL.

The database keeps it true, however a row is written. It holds words as they stand and is asked for
beginnings, so it is only a sieve: the query that it narrows says who may read a row, and `Query`
what matches.
No backup holds it. It is built after migrations, and again when one has remade its table.
"""

from dataclasses import dataclass
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from campaigns.database import sql
from campaigns.registry import Registry
from rules.words import LONGEST, Query

_OF_CAMPAIGN = "\ue000"  # before its id, as a word of each row. A letter to FTS5, but never in a query.
_ROW_BITS, _LAST_PLACE = 32, 2**31 - 1
# PostgreSQL's own parser depends on the locale, and reads "a-b", "1.5" and "a/b" as one word.
_GAPS = r"[^0-9a-z\u00df-\u00f6\u00f8-\u1fff\u3040-\ud7ff]+"


def _lexemes(column: str) -> str:
    spaced = f"regexp_replace({column}, '{_GAPS}', ' ', 'g')"
    cut = rf"regexp_replace({spaced}, '([^ ]{{{LONGEST}}})[^ ]+', '\1', 'g')"
    return f"array_to_tsvector(array_remove(string_to_array({cut}, ' '), ''))"


@dataclass(frozen=True)
class WordIndex:
    """On SQLite, rows are kept by the column `order`, so the last few matches are quick among many."""

    table: str
    order: str = ""

    @property
    def name(self) -> str:
        return f"{self.table}_words"

    def _key(self, row: str) -> str:
        place = f"(min({row}.{self.order}, {_LAST_PLACE}) << {_ROW_BITS}) + " if self.order else ""
        return f"{place}{row}.rowid"

    def _values(self, row: str) -> str:
        return f"{self._key(row)}, '{_OF_CAMPAIGN}' || {row}.campaign_id || ' ' || {row}.folded"

    def _statements(self) -> list[str]:
        name, table = self.name, self.table
        if connection.vendor == "postgresql":
            return [f"CREATE INDEX IF NOT EXISTS {name} ON {table} USING gin (({_lexemes('folded')}))"]
        add = f"INSERT INTO {name} (rowid, words) VALUES ({self._values('new')});"
        drop = f"INSERT INTO {name} ({name}, rowid, words) VALUES ('delete', {self._values('old')});"
        options = "content='', columnsize=0, tokenize='unicode61 remove_diacritics 0'"
        return [
            f"DROP TABLE IF EXISTS {name}",
            f"CREATE VIRTUAL TABLE {name} USING fts5(words, {options})",
            f"INSERT INTO {name} (rowid, words) SELECT {self._values(table)} FROM {table} ORDER BY 1",
            f"CREATE TRIGGER {name}_in AFTER INSERT ON {table} BEGIN {add} END",
            f"CREATE TRIGGER {name}_out AFTER DELETE ON {table} BEGIN {drop} END",
            f"CREATE TRIGGER {name}_anew AFTER UPDATE ON {table} BEGIN {drop} {add} END",
        ]

    def _stands(self) -> bool:
        if connection.vendor == "postgresql":
            return bool(sql.run("SELECT 1 WHERE to_regclass(%s) IS NOT NULL", self.name))
        return bool(sql.run("SELECT 1 FROM sqlite_master WHERE name = %s", f"{self.name}_in"))

    def build(self) -> None:
        with transaction.atomic(), connection.cursor() as cursor:
            for statement in () if self._stands() else self._statements():
                cursor.execute(statement)

    def sieve(self, rows: QuerySet[Any, Any], size: int | None = None) -> sql.Statement:
        """Those of a `values_list` that may match. Its blank `sought` takes what `sought` returns.

        With an `order`, the last come first, from under the blank `below`.
        """
        name, table, below = self.name, self.table, sql.Blank("below")
        values: list[Any] = [sql.Blank("sought")]
        if self.order:
            rows = rows.filter(**{f"{self.order}__lt": below}).order_by(f"-{self.order}")
        if connection.vendor == "postgresql":
            rows = rows.extra(where=[f"{_lexemes(f'{table}.folded')} @@ %s::tsquery"], params=values)
        else:
            tests = [f"{name} MATCH %s", f"{table}.rowid = {name}.rowid & {2**_ROW_BITS - 1}"]
            rows = rows.extra(tables=[name], where=tests, params=values)
            if self.order:
                bound, values = f"{name}.rowid < (min(%s, {_LAST_PLACE}) << {_ROW_BITS})", [below]
                rows = rows.extra(where=[bound], params=values, order_by=[f"-{name}.rowid"])
        return sql.Statement(rows[:size])


def sought(campaign_id: int, query: Query) -> str:
    """In the database's own language. A beginning holds only letters and digits."""
    if connection.vendor == "postgresql":
        either = (" | ".join(f"'{start}':*" for start in word.beginnings) for word in query.words)
        return " & ".join(f"({each})" for each in either)
    either = (" OR ".join(f'"{start}"*' for start in word.beginnings) for word in query.words)
    return " AND ".join([f'"{_OF_CAMPAIGN}{campaign_id}"', *(f"({each})" for each in either)])


PASSAGES, POSTS = WordIndex("campaigns_passage", "number"), WordIndex("campaigns_post")
INDEXES = Registry(PASSAGES, POSTS)


def build_missing(**_signal: Any) -> None:
    tables = connection.introspection.table_names()
    for index in INDEXES:
        if index.table in tables:
            index.build()
