"""One copy of each upload, which the backups in a folder share. Their manifests list what they need of it."""

import json
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from django.core.files import File
from django.core.files.storage import default_storage

from archives.zips import MANIFEST, UPLOADS, Writer, is_allowed, whole_file

LISTED = "shared_uploads"
GRACE_SECONDS = 3600  # a backup that is still being written lists nothing yet


def beside(backup: Path) -> Path:
    return backup.with_name("uploads")


def add(pool: Path, names: Iterable[str]) -> list[str]:
    """Returns those that are there now. A stored file never changes, so it is copied once."""
    held = []
    for name in names:
        if (pool / name).exists():
            (pool / name).touch()
        else:
            try:
                source = default_storage.open(name)
            except FileNotFoundError:
                continue
            (pool / name).parent.mkdir(parents=True, exist_ok=True)
            with source, whole_file(pool / name) as copy:
                shutil.copyfileobj(source, copy)
        held.append(name)
    return held


def listed_in(manifest: dict[str, object]) -> list[str]:
    names = manifest.get(LISTED)
    return [name for name in map(str, names) if is_allowed(UPLOADS + name)] if isinstance(names, list) else []


def _needs(backup: Path) -> list[str]:
    try:
        with ZipFile(backup) as archive:
            return listed_in(json.loads(archive.read(MANIFEST)))
    except (BadZipFile, KeyError, ValueError, FileNotFoundError):  # it cannot be restored anyway
        return []


def prune(pool: Path, backups: Iterable[Path]) -> None:
    needed = {pool / name for backup in backups for name in _needs(backup)}
    for path in set(pool.rglob("*")) - needed:
        if path.is_file() and time.time() - path.stat().st_mtime > GRACE_SECONDS:
            path.unlink(missing_ok=True)


def bring_back(pool: Path | None, names: Iterable[str]) -> list[str]:
    """Store those that the site lacks. Returns those that the pool lacks too."""
    lost = []
    for name in (name for name in names if not default_storage.exists(name)):
        if pool and (pool / name).is_file():
            with (pool / name).open("rb") as file:
                default_storage.save(name, File(file))
        else:
            lost.append(name)
    return lost


def write_whole(backup: Path, file: IO[bytes]) -> None:
    """The same backup with its uploads inside, to be taken elsewhere."""
    with ZipFile(backup) as source, ZipFile(file, "w") as target:
        archive = Writer(target, "site")
        archive.manifest = json.loads(source.read(MANIFEST))
        for member in source.infolist():
            if member.filename != MANIFEST:
                with (
                    source.open(member) as data,
                    archive.member(member.filename, member.compress_type) as copy,
                ):
                    shutil.copyfileobj(data, copy)
        for name in listed_in(archive.manifest):
            archive.upload(name, lambda name: (beside(backup) / name).open("rb"))
        archive.manifest.pop(LISTED, None)
        archive.finish()
