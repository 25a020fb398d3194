"""Cutting a map into the zip that a scene keeps as its ground.

`column/row.webp` is a tile of TILE × TILE cells, stored without loss, so that no pixel of it owes anything to
another room. OVERVIEW is the whole grid, for the GM. SOURCE is the picture before the grid was fitted to it.
The zip's comment is the `Fit` of SOURCE, as a JSON list.
"""

import json
from dataclasses import astuple, dataclass
from io import BytesIO
from itertools import product
from math import ceil, floor
from typing import IO
from zipfile import ZipFile, ZipInfo

from PIL import Image

from rules.grid import Cell
from scenes.pictures.masks import FINE

TILE = 4
OVERVIEW, SOURCE = "overview.webp", "source.webp"
OVERVIEW_PIXELS, SOURCE_PIXELS = 2048, 4096  # a side
_SHARPEST = ((400, 96), (6400, 64), (14400, 48))  # up to so many cells, so many pixels a cell
_LARGE_MAPS = 32


@dataclass(frozen=True)
class Fit:
    """Where the grid lies on a picture, in its pixels."""

    left: float
    top: float
    cell_width: float
    cell_height: float

    def scaled(self, times: float) -> "Fit":
        return Fit(*(value * times for value in astuple(self)))


def tile_name(tile: Cell) -> str:
    return f"{tile[0]}/{tile[1]}.webp"


def pixels_a_cell(fit: Fit, cells: Cell) -> int:
    most = next((pixels for count, pixels in _SHARPEST if cells[0] * cells[1] <= count), _LARGE_MAPS)
    return min(most, FINE * ceil(max(fit.cell_width, fit.cell_height) / FINE))


def _span(start: float, pixel: float, side: int, size: int) -> tuple[int, int, float, float]:
    """Along one axis: the pixels of a tile that lie on the picture, and where on the picture that is."""
    first, last = max(ceil(-start / pixel - 1e-6), 0), min(floor((size - start) / pixel + 1e-6), side)
    return first, last, max(start + first * pixel, 0), min(start + last * pixel, size)


def cut_tile(picture: Image.Image, fit: Fit, tile: Cell, scale: int) -> Image.Image:
    """Each pixel is the mean of those under it. A finer filter would reach through walls."""
    side, width, height = TILE * scale, TILE * fit.cell_width, TILE * fit.cell_height
    x0, x1, left, right = _span(fit.left + tile[0] * width, width / side, side, picture.width)
    y0, y1, top, bottom = _span(fit.top + tile[1] * height, height / side, side, picture.height)
    cut, x, y = Image.new("RGB", (side, side)), floor(left), floor(top)
    if x0 < x1 and y0 < y1:
        part = on_black(picture.crop((x, y, ceil(right), ceil(bottom))))
        box = (left - x, top - y, right - x, bottom - y)
        cut.paste(part.resize((2 * (x1 - x0), 2 * (y1 - y0)), Image.Resampling.BOX, box).reduce(2), (x0, y0))
    return cut


def on_black(picture: Image.Image) -> Image.Image:
    if picture.mode == "RGB":
        return picture
    flat = Image.new("RGB", picture.size)
    flat.paste(picture, mask=picture)
    return flat


def shrunk(picture: Image.Image, longest: int) -> Image.Image:
    share = min(longest / max(picture.size), 1)
    size = max(round(picture.width * share), 1), max(round(picture.height * share), 1)
    return picture.resize(size, Image.Resampling.HAMMING)


def webp(picture: Image.Image, quality: int = 75, *, method: int = 2, lossless: bool = False) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, "WEBP", quality=quality, method=method, lossless=lossless)
    return buffer.getvalue()


def write_ground(
    file: IO[bytes], picture: Image.Image, fit: Fit, cells: Cell, source: bytes = b""
) -> Image.Image:
    """Returns the overview. A `source` is the picture as an earlier ground kept it, and is kept as it is."""
    scale = pixels_a_cell(fit, cells)
    small = min(scale, OVERVIEW_PIXELS // max(cells))
    overview = Image.new("RGB", (cells[0] * small, cells[1] * small))
    with ZipFile(file, "w") as archive:  # its members are undated, so that one picture always gives one file
        for at in product(range(ceil(cells[0] / TILE)), range(ceil(cells[1] / TILE))):
            tile = cut_tile(picture, fit, at, scale)
            archive.writestr(ZipInfo(tile_name(at)), webp(tile, 0, method=0, lossless=True))
            overview.paste(shrunk(tile, TILE * small), (at[0] * TILE * small, at[1] * TILE * small))
        kept = picture if source else on_black(shrunk(picture, SOURCE_PIXELS))
        archive.writestr(ZipInfo(OVERVIEW), webp(overview, 70))
        archive.writestr(ZipInfo(SOURCE), source or webp(kept, 85, method=0))
        archive.comment = json.dumps(astuple(fit.scaled(kept.width / picture.width))).encode()
    return overview
