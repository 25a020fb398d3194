"""The files that a GM sent, loose or zipped, under the names that they had on the GM's computer."""

import posixpath
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, ZipInfo, is_zipfile

from charset_normalizer import from_bytes
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.words import phrase
from world.folders import paths

MOST_MEGABYTES = 300
MOST_FILES = 20_000
_NAMED_IN_UTF8, _ENCRYPTED = 0x800, 0x1
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@dataclass(frozen=True)
class Sent:
    path: str  # within the vault
    size: int
    read: Callable[[], bytes]


def as_text(data: bytes, *encodings: str) -> str | None:
    """Obsidian writes UTF-8, and a short note full of emoji looks no less chaotic in it than otherwise."""
    matches = from_bytes(data, cp_isolation=["utf_8", *encodings], threshold=9, preemptive_behaviour=False)
    best = max(matches, key=lambda match: match.encoding == "utf_8", default=None)
    return None if best is None else str(best)


def _names(members: list[ZipInfo]) -> Iterator[str]:
    """Windows writes them in cp866 and macOS in UTF-8, and neither says so. zipfile takes both for cp437."""
    raw = [
        member.orig_filename.encode("cp437") for member in members if not member.flag_bits & _NAMED_IN_UTF8
    ]
    read = iter((as_text(b"\n".join(name.replace(b"\n", b" ") for name in raw), "cp866") or "").split("\n"))
    for member in members:
        yield member.filename if member.flag_bits & _NAMED_IN_UTF8 else next(read, member.filename)


def _unpacked(archive: ZipFile, member: ZipInfo, name: str) -> bytes:
    """zipfile never unpacks more than a member declares."""
    if member.flag_bits & _ENCRYPTED:
        raise Refusal(_("The zip file has a password. Pack it again without one."), "sent")
    try:
        return archive.read(member)
    except _DAMAGE:
        text = _("The zip file is damaged at %(name)s, or packed in an unusual way. Pack it again.")
        raise Refusal(phrase(text, name=name), "sent") from None


def _zipped(file: IO[bytes]) -> Iterator[Sent]:
    try:
        archive = ZipFile(file)
    except _DAMAGE:
        raise Refusal(_("This is not a zip file, or it has been cut short."), "sent") from None
    members = archive.infolist()
    if len(members) > MOST_FILES:
        raise Refusal(phrase(_("The archive holds more than %(most)s files."), most=MOST_FILES), "sent")
    for member, name in zip(members, _names(members), strict=True):
        if not name.endswith(("/", "\\")):
            path = paths.tidy(name)
            yield Sent(path, member.file_size, partial(_unpacked, archive, member, path))


def _is_litter(path: str) -> bool:
    return any(
        part.startswith(".") or part in ("__MACOSX", "Thumbs.db", "desktop.ini") for part in path.split("/")
    )


def _whole(file: Any) -> bytes:
    file.seek(0)
    return file.read()


def gather(files: Sequence[Any]) -> tuple[str, list[Sent]]:
    """The vault's name and its files. One that came in parts has lost its own name, and is a zip."""
    sent, name = list[Sent](), ""
    for file in files:
        stem, suffix = posixpath.splitext(paths.tidy(file.name))
        if suffix.lower() in (".zip", ".parts") or (not suffix and is_zipfile(file)):
            sent += _zipped(file)
            name = "" if suffix == ".parts" else stem
        else:
            sent.append(Sent(stem + suffix, file.size, partial(_whole, file)))
    settings = [each.path.partition(".obsidian/")[0] for each in sent if "/.obsidian/" in f"/{each.path}"]
    sent = sorted(
        (each for each in sent if each.path and not _is_litter(each.path)), key=lambda each: each.path
    )
    tops = {each.path.partition("/")[0] + "/" for each in sent}
    root = min(settings, key=len) if settings else tops.pop() if len(tops) == 1 else ""
    if not root or not all(each.path.startswith(root) for each in sent):
        return name, sent
    return root.rstrip("/").rpartition("/")[2], [
        Sent(e.path.removeprefix(root), e.size, e.read) for e in sent
    ]
