"""The zip that every archive is: a manifest, tables of JSON lines, and uploads."""

import json
import os
import re
import secrets
import shutil
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.core.files.storage import default_storage
from django.utils.translation import gettext_lazy as _

from archives.tables import plain
from campaigns.engine import Refusal
from campaigns.words import phrase

FORMAT = 1
MANIFEST, UPLOADS = "manifest.json", "uploads/"
LONGEST_ROW = 16 * 2**20
DRAFT_SECONDS = 3600
_DRAFT = "prival-"
NEWER = _("This file was made by a newer version of Prival. Upgrade Prival first.")
_KINDS = {
    "site": _("a backup of a site"),
    "campaign": _("a campaign"),
    "character": _("a character"),
    "adventure": _("an adventure"),
}
_PART = r"(?!\.\.?(/|$))[^/\\:\x00-\x1f]{1,200}"
_NAME = re.compile(rf"manifest\.json|tables/\w+\.\w+\.jsonl|uploads(/{_PART}){{1,8}}")
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")
_UNREADABLE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)


@dataclass(frozen=True)
class Limits:
    megabytes: int  # unpacked
    members: int


def damaged(cause: object) -> Refusal:
    return Refusal(phrase(_("The file is damaged: %(cause)s"), cause=str(cause)[:300]))


def is_allowed(member: str) -> bool:
    return bool(_NAME.fullmatch(member))


def remove_drafts(folder: Path, prefix: str = _DRAFT) -> None:
    """Those that a killed `whole_file` has left."""
    for path in folder.glob(f"{prefix}*.part"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > DRAFT_SECONDS:
                path.unlink()


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner may read, and that has its name only once it is whole and on the disk."""
    # Not through tempfile, which on Windows tries for hours in a forbidden folder.
    draft = path.with_name(f"{_DRAFT}{secrets.token_hex(8)}.part")
    draft.touch(mode=0o600, exist_ok=False)
    try:
        with draft.open("w+b") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Writer:
    """It stores no dates, so the same rows give the same bytes."""

    def __init__(self, archive: ZipFile, kind: str) -> None:
        self._zip = archive
        self.manifest: dict[str, Any] = {"prival": kind, "format": FORMAT, "tables": {}, "uploads": 0}

    def member(self, name: str, method: int = ZIP_DEFLATED) -> IO[bytes]:
        info = ZipInfo(name)
        info.compress_type, info.external_attr = method, 0o600 << 16
        return self._zip.open(info, "w", force_zip64=True)

    def table(self, label: str, rows: Iterable[dict[str, Any]]) -> None:
        count = 0
        with self.member(f"tables/{label}.jsonl") as file:
            for row in rows:
                file.write(json.dumps(row, ensure_ascii=False, default=plain).encode() + b"\n")
                count += 1
        self.manifest["tables"][label] = count

    def upload(self, name: str, opener: Callable[[str], IO[bytes]] | None = None) -> None:
        try:
            source = (opener or default_storage.open)(name)
        except FileNotFoundError:  # losing one picture is no reason to lose the rest
            return
        with source, self.member(UPLOADS + name, ZIP_STORED) as file:
            shutil.copyfileobj(source, file)
        self.manifest["uploads"] += 1

    def finish(self) -> None:
        with self.member(MANIFEST) as member:
            member.write(json.dumps(self.manifest, ensure_ascii=False, indent=1).encode())


@contextmanager
def writing(file: IO[bytes], kind: str) -> Iterator[Writer]:
    with ZipFile(file, "w") as archive:
        writer = Writer(archive, kind)
        yield writer
        writer.finish()


def fits(file: IO[bytes], limits: Limits) -> bool:
    """Both packed and unpacked, by its table of contents alone. What is no zip fits: a `Reader` says why."""
    try:
        members = ZipFile(file).infolist()
    except _UNREADABLE:
        return True
    size = max(file.seek(0, os.SEEK_END), sum(member.file_size for member in members))
    return len(members) <= limits.members and size <= limits.megabytes * 2**20


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _object(text: bytes, where: str) -> dict[str, Any]:
    try:
        value = json.loads(text, parse_constant=_no_constant) if len(text) < LONGEST_ROW else None
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise damaged(_("%(where)s is not valid JSON.") % {"where": where})
    return value


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    """By the names that Prival gave them. A download may have been unpacked, and zipped again."""
    files = {m.filename: m for m in archive.infolist() if not (m.is_dir() or _LITTER.search(m.filename))}
    folder = next(iter(files), "").partition("/")[0] + "/"
    is_wrapped = all(name.startswith(folder) for name in files)
    return {name.removeprefix(folder * is_wrapped): member for name, member in files.items()}


class Reader:
    """Making one checks the limits, the paths, the version and every member's checksum."""

    def __init__(self, file: IO[bytes], kind: str, limits: Limits) -> None:
        try:
            self._zip = ZipFile(file)
        except _UNREADABLE:
            raise Refusal(_("This is not a zip file, or it has been cut short.")) from None
        self._members = _members(self._zip)
        self._check_members(limits)
        self.manifest = self._manifest(kind)
        self.tables: dict[str, int] = self.manifest["tables"]
        names = list(self._members)
        self.uploads = [name.removeprefix(UPLOADS) for name in names if name.startswith(UPLOADS)]
        listed = {f"tables/{label}.jsonl" for label in self.tables}
        held = {name for name in names if name.startswith("tables/")}
        self.table_bytes = sum(self._members[name].file_size for name in held)
        is_counted = all(isinstance(count, int) for count in self.tables.values())
        if listed != held or not is_counted or self.manifest.get("uploads") != len(self.uploads):
            raise damaged(_("its contents do not match its manifest."))

    def _check_members(self, limits: Limits) -> None:
        members = self._zip.infolist()
        if len(members) > limits.members:
            raise Refusal(phrase(_("The archive holds more than %(most)s files."), most=limits.members))
        # zipfile never unpacks more than a member declares.
        if sum(member.file_size for member in members) > limits.megabytes * 2**20:
            raise Refusal(phrase(_("The archive unpacks to more than %(most)s MB."), most=limits.megabytes))
        if MANIFEST not in self._members:
            raise Refusal(_("This zip file was not made by Prival."))
        for member in members:
            try:
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise NotImplementedError
                with self._zip.open(member) as file:
                    while file.read(2**20):
                        pass
            except _UNREADABLE:
                raise damaged(_("%(name)r fails its checksum.") % {"name": member.filename}) from None

    def _manifest(self, kind: str) -> dict[str, Any]:
        with self._zip.open(self._members[MANIFEST]) as file:
            manifest = _object(file.read(LONGEST_ROW), MANIFEST)
        found, version = str(manifest.get("prival")), manifest.get("format")
        if isinstance(version, int) and version > FORMAT:
            raise Refusal(NEWER)
        if found not in _KINDS or version != FORMAT or not isinstance(manifest.get("tables"), dict):
            raise Refusal(_("This zip file was not made by Prival."))
        if found != kind:
            text = _("This file is %(found)s, not %(wanted)s.")
            raise Refusal(phrase(text, found=_KINDS[found], wanted=_KINDS[kind]))
        for name in self._members:
            if not is_allowed(name):
                raise damaged(_("the path %(name)r is not allowed.") % {"name": name})
        return manifest

    def rows(self, label: str) -> Iterator[dict[str, Any]]:
        if label not in self.tables:
            return
        count = 0
        with self._zip.open(self._members[f"tables/{label}.jsonl"]) as file:
            while line := file.readline(LONGEST_ROW):
                count += 1
                yield _object(line, f"{label}:{count}")
        if count != self.tables[label]:
            raise damaged(_("its contents do not match its manifest."))

    def upload(self, name: str) -> IO[bytes]:
        return self._zip.open(self._members[UPLOADS + name])
