"""The backups that a site takes by itself, in its data folder."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.utils import timezone

from archives.site import pool
from archives.site.backup import write_backup
from archives.site.schema import applied_migrations
from archives.zips import whole_file
from campaigns.engine import Refusal

KEPT = {"daily": 14, "before-migration": 5, "before-restore": 5}


def folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def restore_mark() -> Path:
    """Touched by a restore, since SQLite has no way to tell a running server."""
    return Path(settings.DATA_DIR) / "restored"


def restoring_mark() -> Path:
    """It has a pulse while a restore runs."""
    return Path(settings.DATA_DIR) / "restoring"


def kept(reason: str = "*") -> list[Path]:
    """Newest first."""
    return sorted(folder().glob(f"????-??-??-*-{reason}.zip"), reverse=True)


def keep(reason: str) -> Path:
    """Old ones go only once the new one is whole."""
    folder().mkdir(mode=0o700, exist_ok=True)
    path = folder() / f"{timezone.now():%Y-%m-%d-%H%M%S%f}-{reason}.zip"
    with whole_file(path) as file:
        write_backup(file, shared=pool.beside(path))
    for old in [other for other in kept(reason) if other != path][KEPT[reason] - 1 :]:
        old.unlink(missing_ok=True)
    pool.prune(pool.beside(path), folder().glob("*.zip"))
    return path


def daily_is_due() -> bool:
    return not any(path.name.startswith(f"{timezone.now():%Y-%m-%d}") for path in kept("daily"))


def before_migrating(plan: list[Any] | None = None, **details: Any) -> None:
    if plan and applied_migrations():
        try:
            keep("before-migration")
        except (Refusal, OSError) as error:
            raise CommandError(
                f"Nothing was migrated, because the backup before it failed: {error}"
            ) from error
