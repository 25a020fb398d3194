"""Cutting a large picture into tiles. It runs as a process of its own, without Django.

`python -m world.map.tiling SOURCE` writes TILES and STATUS beside the source. The tiles are one zip of
`level/column/row.webp`, where level 0 is the whole picture in one tile and each next level doubles it.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import product
from math import ceil
from pathlib import Path
from threading import Event, Thread
from typing import Any
from zipfile import ZipFile, ZipInfo

from PIL import Image, ImageOps

from rules.travel import TALLEST, WIDTH

TILE = 512
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_MEGAPIXELS = 150
MOST_STRETCH = TALLEST // WIDTH
TILES, STATUS = "tiles.zip", "status.json"


class Unusable(Exception):
    """Its argument names the fault, for `world.map.pictures` to put into words."""


def top_level(width: int, height: int) -> int:
    return (ceil(max(width, height) / TILE) - 1).bit_length()


def _load(source: Path) -> Image.Image:
    try:
        image: Image.Image = Image.open(source, formats=FORMATS)
        if image.width * image.height > MOST_MEGAPIXELS * 10**6:
            raise Unusable("pixels")
        if max(image.size) > MOST_STRETCH * min(image.size):
            raise Unusable("shape")
        ImageOps.exif_transpose(image, in_place=True)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        return image if image.mode == mode else image.convert(mode)
    except (OSError, ValueError, SyntaxError):  # Pillow's decoders raise all three
        raise Unusable("format") from None


def _tiles(image: Image.Image) -> Iterator[tuple[str, bytes]]:
    for level in range(top_level(*image.size), -1, -1):
        for x, y in product(range(0, image.width, TILE), range(0, image.height, TILE)):
            tile = image.crop((x, y, min(x + TILE, image.width), min(y + TILE, image.height)))
            if tile.size != (TILE, TILE):
                tile = tile.convert("RGBA").crop((0, 0, TILE, TILE))  # padded with transparency
            buffer = BytesIO()
            tile.save(buffer, "WEBP", quality=80, method=1)
            yield f"{level}/{x // TILE}/{y // TILE}.webp", buffer.getvalue()
        image = image.reduce(2)


def _cut(source: Path, status: dict[str, Any]) -> None:
    image = _load(source)
    width, height = image.size
    sides = [TILE * 2**level for level in range(top_level(width, height) + 1)]
    total = sum(ceil(width / side) * ceil(height / side) for side in sides)
    with ZipFile(source.with_name(TILES), "w") as archive:
        for done, (name, content) in enumerate(_tiles(image), 1):
            archive.writestr(ZipInfo(name), content)  # undated, so that one picture always gives one file
            status["percent"] = 100 * done // total
    status["size"] = [width, height]


def write_status(folder: Path, status: dict[str, Any]) -> None:
    draft = folder / f"{STATUS}.new"
    draft.write_text(json.dumps(status))
    draft.replace(folder / STATUS)


def main(source: Path) -> None:
    Image.MAX_IMAGE_PIXELS = None  # _load has a limit of its own
    status: dict[str, Any] = {"percent": 0}
    finished = Event()

    def report() -> None:
        """Also a heartbeat: a status that stops changing means that this process was killed."""
        while True:
            last = finished.wait(0.3)
            with suppress(PermissionError):  # Windows, while the server reads the file
                write_status(source.parent, dict(status))
                if last:
                    return

    reporter = Thread(target=report)
    reporter.start()
    try:
        _cut(source, status)
    except Unusable as fault:
        status["fault"] = str(fault)
    except (MemoryError, OSError):
        status["fault"] = "stopped"
    finally:
        finished.set()
        reporter.join()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
