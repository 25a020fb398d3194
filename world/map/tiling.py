"""Cutting a large picture into tiles. It runs as a process of its own, without Django.

`python -m world.map.tiling SOURCE` writes TILES and STATUS beside the source. The tiles are one zip of
`level/column/row.webp`, where level 0 is the whole picture in one tile and each next level doubles it.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import product
from math import ceil
from pathlib import Path
from threading import Event, Thread
from typing import Any
from zipfile import ZipFile, ZipInfo

from PIL import Image

from campaigns.files import pixels
from rules.travel import TALLEST, WIDTH

TILE = 512
MOST_MEGAPIXELS = 150
MOST_STRETCH = TALLEST // WIDTH
TILES, STATUS = "tiles.zip", "status.json"


def top_level(width: int, height: int) -> int:
    return (ceil(max(width, height) / TILE) - 1).bit_length()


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
    image = pixels.load(source, megapixels=MOST_MEGAPIXELS, stretch=MOST_STRETCH)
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


def read_status(folder: Path) -> tuple[dict[str, Any], float]:
    """The status, and its age in seconds."""

    def read() -> tuple[dict[str, Any], float]:
        path = folder / STATUS
        return json.loads(path.read_text()), time.time() - path.stat().st_mtime

    for _attempt in range(20):
        with suppress(PermissionError):  # Windows, while the tiler replaces the file
            return read()
        time.sleep(0.02)
    return read()


def main(source: Path) -> None:
    Image.MAX_IMAGE_PIXELS = None  # MOST_MEGAPIXELS is the limit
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
    except pixels.Unusable as fault:
        status["fault"] = str(fault)
    except (MemoryError, OSError):
        status["fault"] = "stopped"
    finally:
        finished.set()
        reporter.join()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
