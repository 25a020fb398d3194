"""Checking the uploads of an imported campaign."""

import re
from collections.abc import Collection
from typing import IO, Any
from zipfile import ZIP_STORED, BadZipFile, ZipFile

from PIL import Image

from archives.campaign.scope import UPLOAD_NAME
from archives.checking import fault
from archives.files import digest
from archives.zips import UPLOADS, Reader
from campaigns.pictures.stored import NAME

_WEBP = re.compile(rb"RIFF....WEBP", re.DOTALL)


def _is_sound(file: IO[bytes], ending: str) -> bool:
    try:
        if ending == "webp":
            return bool(Image.open(file, formats=["WEBP"]))
        with ZipFile(file) as tiles:  # the world map's, or a scene's
            return all(
                tile.compress_type == ZIP_STORED and _WEBP.match(tiles.open(tile).read(12))
                for tile in tiles.infolist()
            )
    except (OSError, ValueError, RuntimeError, EOFError, BadZipFile, Image.DecompressionBombError):
        return False


def without_strays(value: Any, files: Collection[str]) -> Any:
    """A picture's name that came without its file is never a way to another campaign's picture."""
    if isinstance(value, dict):  # an upload's `file` cannot be empty: see `LOST_FILE`
        return {key: inner if key == "file" else without_strays(inner, files) for key, inner in value.items()}
    if isinstance(value, list):
        return [without_strays(inner, files) for inner in value]
    return "" if isinstance(value, str) and NAME.fullmatch(value) and value not in files else value


def check_uploads(reader: Reader) -> None:
    """Campaigns share files by name, so a name that lied about its contents would reach into another."""
    for name in reader.uploads:
        match = UPLOAD_NAME.fullmatch(name)
        if not match or digest(reader.upload(name)) != match[1]:
            raise fault(UPLOADS + name)
        with reader.upload(name) as file:
            if not _is_sound(file, match[3]):
                raise fault(UPLOADS + name)
