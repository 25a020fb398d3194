"""Replacing the site with a backup, in one transaction: both databases can roll back changes of schema."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import DataError, IntegrityError, OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext_lazy as _

from archives import pulse
from archives.files import uploads_stored
from archives.site import keeping, pool
from archives.site.backup import present_tables
from archives.site.schema import (
    LOCKOUTS,
    applied_migrations,
    create_tables,
    is_foreign,
    tables_at,
    that_count,
)
from archives.tables import Row, Table, columns, insert
from archives.zips import NEWER, Limits, Reader, damaged
from campaigns.engine import Refusal
from campaigns.updates import relay

LIMITS = Limits(megabytes=100_000, members=200_000)
LOCK_TRIES = 100


class Backup:
    """A backup that has passed every check that needs no database."""

    def __init__(self, file: IO[bytes], shared: Path | None = None) -> None:
        """`shared` is where an automatic backup's uploads are."""
        self.shared = shared
        self.lost: list[str] = []  # the uploads that a restore found neither there nor on the site
        self.reader = Reader(file, "site", LIMITS)
        try:
            listed = [(str(app), str(name)) for app, name in self.reader.manifest["migrations"]]
        except (KeyError, TypeError, ValueError):
            listed = []
        self.migrations = [step for step in that_count(listed) if step[0] != LOCKOUTS]
        tables = tables_at(self.migrations)
        if tables is None:
            raise Refusal(NEWER)
        if not tables or not all(
            is_foreign(label.split(".")[0]) for label in set(tables) ^ set(self.reader.tables)
        ):
            raise damaged(_("its contents do not match its manifest."))
        self.tables = tables

    def restore(self) -> Path | None:
        """Returns the backup of what was here before, if anything was."""
        with pulse.beating(keeping.restoring_mark()):
            self.lost = pool.bring_back(self.shared, pool.listed_in(self.reader.manifest))
            kept = self._replace()
            keeping.restore_mark().touch()
            if connection.vendor == "sqlite" and not connection.in_atomic_block:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")  # it holds the whole site
        return kept

    def _replace(self) -> Path | None:
        with uploads_stored(self.reader), _alone():
            # Under the lock, so that no acknowledged action falls between the two.
            kept = keeping.keep("before-restore") if applied_migrations() else None
            _drop_tables()
            create_tables(self.migrations)
            self._load()
            _migrate()
            ContentType.objects.clear_cache()
            emit_post_migrate_signal(0, False, connection.alias)
            relay.end_streams(None)
        return kept

    def _load(self) -> None:
        with connection.cursor() as cursor:
            try:
                for label, model in self.tables.items():
                    insert(model, self._rows(label, model))
                connection.check_constraints()
            except (
                IntegrityError,
                DataError,
                ValidationError,
                TypeError,
                ValueError,
                OverflowError,
            ) as error:
                raise damaged(error) from error
            for statement in connection.ops.sequence_reset_sql(no_style(), list(self.tables.values())):
                cursor.execute(statement)

    def _rows(self, label: str, model: Table) -> Iterator[Row]:
        fields, is_lenient = columns(model), is_foreign(model._meta.app_label)
        for row in self.reader.rows(label):
            if is_lenient:
                row = {name: row.get(name, field.get_default()) for name, field in fields.items()}
            if odd := set(fields) ^ set(row):
                raise damaged(_("%(where)s is not as it should be.") % {"where": f"{label}.{min(odd)}"})
            yield row


def _own_tables() -> list[str]:
    names = {"django_migrations", *(model._meta.db_table for model in present_tables().values())}
    found = connection.introspection.table_names()
    return [connection.ops.quote_name(n) for n in found if n in names or n.startswith(f"{LOCKOUTS}_")]


@contextmanager
def _alone() -> Iterator[None]:
    """A transaction that nobody else writes beside. SQLite's takes the write lock by itself."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql" and (tables := _own_tables()):
            _lock(tables)
        yield


def _lock(tables: list[str]) -> None:
    for _try in range(LOCK_TRIES):
        # Giving way sooner than PostgreSQL looks for deadlocks spares the actions that are under way.
        with suppress(OperationalError), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '300ms'")
            cursor.execute(f"LOCK TABLE {', '.join(tables)}")
            return
        time.sleep(0.1)
    raise Refusal(_("The database is too busy. Stop Prival and try again."))


def _drop_tables() -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in _own_tables():
            cursor.execute(f"DROP TABLE {table}{cascade}")


def _migrate() -> None:
    def settle(stage: str, *details: Any) -> None:
        if stage == "apply_success":  # PostgreSQL alters no table that has checks pending
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    graph = executor.loader.graph
    targets = graph.leaf_nodes()
    steps = dict.fromkeys(step for target in targets for step in graph.forwards_plan(target))
    done = set(applied_migrations())
    plan: Any = [(graph.nodes[step], False) for step in steps if step not in done]
    executor.migrate(targets, plan)
