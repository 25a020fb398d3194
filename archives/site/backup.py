"""Writing a backup. It reads the tables as the applied migrations describe them, not as today's models do."""

from collections.abc import Iterable, Iterator
from typing import IO

from django.core.files.storage import default_storage
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from archives.tables import Table, rows_of, snapshot
from archives.zips import writing
from campaigns.engine import Refusal

Migration = tuple[str, str]  # app, name


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def tables_at(migrations: Iterable[Migration]) -> dict[str, Table] | None:
    """The models as they were after these migrations; None if this version lacks one of them."""
    graph, state = MigrationLoader(None, replace_migrations=False).graph, ProjectState()
    if not set(migrations) <= set(graph.nodes):
        return None
    for step in dict.fromkeys(step for target in migrations for step in graph.forwards_plan(target)):
        graph.nodes[step].mutate_state(state, preserve=False)
    found = state.apps.get_models(include_auto_created=True)
    return {
        model._meta.label_lower: model for model in found if model._meta.managed and not model._meta.proxy
    }


def present_tables() -> dict[str, Table]:
    tables = tables_at(applied_migrations())
    if tables is None:
        raise Refusal(_("A newer version of Prival has changed this database. Use that version."))
    return tables


def _stored_files(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (folder + name for name in sorted(files))
    for name in sorted(folders):
        yield from _stored_files(f"{folder}{name}/")


def write_backup(file: IO[bytes]) -> None:
    with writing(file, "site") as archive:
        with snapshot():
            migrations = applied_migrations()
            if not migrations:
                raise Refusal(_("There is no site here yet. Check PRIVAL_DATA_DIR and DATABASE_URL."))
            archive.manifest.update(made=timezone.now().isoformat(), migrations=migrations)
            for label, model in sorted(present_tables().items()):
                archive.table(label, rows_of(model))
        # A file is stored before the row that names it and never changes, so later is soon enough.
        for name in _stored_files():
            archive.upload(name)
