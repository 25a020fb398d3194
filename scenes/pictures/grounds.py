"""Reading a scene's ground: a zip that `cutting` made, or one plain picture stretched over the grid.

It may have come in an archive, so whatever is missing or damaged reads as black.
"""

import json
import struct
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from zipfile import BadZipFile, ZipFile, ZipInfo

from django.core.files.storage import default_storage
from PIL import Image

from campaigns.files import pixels
from campaigns.files.uploads import MOST_STRETCH
from rules.grid import Cell
from scenes.pictures import cutting
from scenes.pictures.cutting import Fit

_HEADER = struct.Struct("<26xHH")  # a member's, ending in the lengths of its name and its extra field
_MOST_MEGAPIXELS = 17  # cutting.SOURCE_PIXELS squared


def decoded(content: bytes, megapixels: int = _MOST_MEGAPIXELS) -> Image.Image:
    try:
        return cutting.on_black(pixels.load(BytesIO(content), megapixels=megapixels, stretch=MOST_STRETCH))
    except pixels.Unusable:
        return Image.new("RGB", (cutting.TILE * 8,) * 2)


@lru_cache(maxsize=16)
def _index(name: str) -> tuple[dict[str, ZipInfo], bytes]:
    """Reading a large map's list of members takes longer than serving a tile."""
    with default_storage.open(name) as file, ZipFile(file) as archive:
        return {member.filename: member for member in archive.infolist()}, archive.comment


@lru_cache(maxsize=2)
def _plain(ground: "Ground") -> Image.Image:
    return decoded(ground.read(cutting.SOURCE))


@dataclass(frozen=True)
class Ground:
    file: str  # named after its contents
    cells: Cell

    @property
    def is_cut(self) -> bool:
        return self.file.endswith(".zip")

    def _listing(self) -> tuple[dict[str, ZipInfo], bytes]:
        try:
            return _index(self.file) if self.is_cut else ({}, b"")
        except (FileNotFoundError, BadZipFile):
            return {}, b""

    def read(self, name: str) -> bytes:
        """A plain picture is its own overview and source."""
        member = self._listing()[0].get(name)
        try:
            with default_storage.open(self.file) as file:
                if member is None:
                    return b"" if self.is_cut else file.read()
                file.seek(member.header_offset)
                file.seek(sum(_HEADER.unpack(file.read(_HEADER.size))), 1)
                return file.read(member.compress_size)
        except (OSError, struct.error):
            return b""

    def checksum(self, tile: Cell) -> int | None:
        """Of that tile's pixels alone, where it is known without decoding them."""
        member = self._listing()[0].get(cutting.tile_name(tile))
        return member.CRC if member else None

    def fit(self) -> Fit | None:
        """Of the grid to the source."""
        if not self.is_cut:
            width, height = _plain(self).size
            return Fit(0, 0, width / self.cells[0], height / self.cells[1])
        try:
            return Fit(*map(float, json.loads(self._listing()[1])))
        except (ValueError, TypeError, OverflowError, RecursionError):
            return None

    def tile(self, at: Cell) -> Image.Image:
        """It is shared: do not draw on it."""
        return _tile(self, at)


@lru_cache(maxsize=64)  # the edge of what a party knows, which each step masks anew
def _tile(ground: Ground, at: Cell) -> Image.Image:
    if not ground.is_cut and (fit := ground.fit()):
        return cutting.cut_tile(_plain(ground), fit, at, cutting.pixels_a_cell(fit, ground.cells))
    return decoded(ground.read(cutting.tile_name(at)), megapixels=1)
