"""Writing a backup. It reads the tables as the applied migrations describe them, not as today's models do."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO

from django.core.files.storage import default_storage
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from archives.site import pool
from archives.site.schema import applied_migrations, tables_at, that_count
from archives.tables import Table, rows_of, snapshot
from archives.zips import writing
from campaigns.engine import Refusal


def present_tables() -> Mapping[str, Table]:
    tables = tables_at(that_count(applied_migrations()))
    if tables is None:
        raise Refusal(_("A newer version of Prival has changed this database. Use that version."))
    return tables


def stored_files(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (folder + name for name in sorted(files))
    for name in sorted(folders):
        yield from stored_files(f"{folder}{name}/")


def write_backup(file: IO[bytes], shared: Path | None = None) -> None:
    """With a `shared` folder, the uploads go there and not into the file."""
    with writing(file, "site") as archive:
        with snapshot():
            migrations = that_count(applied_migrations())
            if not migrations:
                raise Refusal(_("There is no site here yet. Check PRIVAL_DATA_DIR and DATABASE_URL."))
            archive.manifest.update(made=timezone.now().isoformat(), migrations=migrations)
            for label, model in sorted(present_tables().items()):
                archive.table(label, rows_of(model))
        # A file is stored before the row that names it and never changes, so later is soon enough.
        if shared:
            archive.manifest[pool.LISTED] = pool.add(shared, stored_files())
        else:
            for name in stored_files():
                archive.upload(name)
