"""From a file to a `Map`, whose ground is cut and stored. None of that is game state."""

import hashlib
import re
from io import BytesIO
from itertools import product
from math import floor
from pathlib import PurePath
from tempfile import TemporaryFile
from threading import Lock
from typing import IO, TypedDict

from django.core.files import File
from django.core.files.storage import default_storage
from django.utils.translation import gettext_lazy as _
from PIL import Image

from campaigns.engine import Refusal
from campaigns.files import parts, pixels
from campaigns.files.uploads import Stored, refusals
from campaigns.words import Text
from rules.grid import Cell
from rules.scenes.plan import Barrier, Plan
from scenes.importing import limits, uvtt
from scenes.importing.entrance import default_entrance
from scenes.pictures import cutting
from scenes.pictures.cutting import Fit
from scenes.pictures.grounds import Ground

BLACK = 12  # a cell no brighter than this is void
NAME_LENGTH = 120
_SIZE_IN_A_NAME = re.compile(
    r"[\[(]?(?<![0-9])([0-9]{1,3}) ?[xх×] ?([0-9]{1,3})(?![0-9])[\])]?", re.IGNORECASE
)
_one_at_a_time = Lock()  # a large picture takes hundreds of megabytes


class Map(TypedDict):
    width: int
    height: int
    ground: Stored | None
    fittings: uvtt.Fittings | None  # a plain picture has none
    entrance: Cell


class Grid(TypedDict, total=False):
    """As the GM fits it, in the picture's pixels. `cell` wins over `across`."""

    across: float | None
    cell: float | None
    left: float | None
    top: float | None


def name_from(file_name: str) -> str:
    words = _SIZE_IN_A_NAME.sub(" ", PurePath(file_name).stem).replace("_", " ").split()
    return " ".join(words).strip(" -")[:NAME_LENGTH]


def across_from(file_name: str) -> int | None:
    """As in `crypt_30x20.jpg`."""
    match = _SIZE_IN_A_NAME.search(file_name)
    return int(match[1]) if match else None


def _load(file: IO[bytes], unreadable: Text) -> Image.Image:
    try:
        return pixels.load(file, megapixels=limits.MOST_MEGAPIXELS, stretch=limits.MOST_STRETCH)
    except pixels.Unusable as fault:
        faults = refusals(limits.MOST_MEGAPIXELS, limits.MOST_STRETCH) | {"format": unreadable}
        raise Refusal(faults[str(fault)], "file") from None


def _store(picture: Image.Image, fit: Fit, cells: Cell, source: bytes = b"") -> tuple[Stored, set[Cell]]:
    """Also returns the void cells."""
    with TemporaryFile() as file:
        shades = (
            cutting.write_ground(file, picture, fit, cells, source)
            .resize(cells, Image.Resampling.BOX)
            .convert("L")
        )
        file.seek(0)
        name = f"{hashlib.file_digest(file, 'sha256').hexdigest()}.zip"
        if not default_storage.exists(name):
            name = default_storage.save(name, File(file))
    places = product(range(cells[1]), range(cells[0]))
    void = {(x, y) for (y, x), shade in zip(places, shades.tobytes(), strict=True) if shade <= BLACK}
    return {"file": name, "width": picture.width, "height": picture.height}, void


def _from_uvtt(file: IO[bytes]) -> Map:
    given = uvtt.parse(file.read())
    cells, fittings, content = uvtt.cells_of(given), uvtt.fittings_of(given), uvtt.picture_of(given)
    given.image, ground, void = "", None, set[Cell]()
    if content:
        picture = _load(
            BytesIO(content), _("The map's “image” is not a PNG, JPEG or WebP picture, or is damaged.")
        )
        ground, void = _store(picture, Fit(0, 0, *uvtt.cell_size(given, picture.size)), cells)
    doors = {str(number): door[0] for number, door in enumerate(fittings["doors"])}
    entrance = default_entrance(
        Plan(cells, ((Barrier.WALL, wall) for wall in fittings["walls"]), doors), void
    )
    return {
        "width": cells[0],
        "height": cells[1],
        "ground": ground,
        "fittings": fittings,
        "entrance": entrance,
    }


def _from_picture(picture: Image.Image, grid: Grid, source: bytes = b"") -> Map:
    """A strip at an edge is kept if it is over half a cell wide. js/scene/fitting.js previews this."""
    across = grid.get("across")
    cell = grid.get("cell") or (picture.width / across if across else None)
    if not cell:
        raise Refusal(_("Say how many cells the picture is across."), "across")
    left, top = (
        offset - cell * floor(offset / cell + 0.5) for offset in (grid.get("left") or 0, grid.get("top") or 0)
    )
    try:
        cells = uvtt.checked_size(
            floor((picture.width - left) / cell + 0.5), floor((picture.height - top) / cell + 0.5)
        )
    except Refusal as refusal:
        raise Refusal(refusal.message, "across") from None
    ground, _void = _store(picture, Fit(left, top, cell, cell), cells, source)
    entrance = default_entrance(Plan(cells, (), {}))
    return {"width": cells[0], "height": cells[1], "ground": ground, "fittings": None, "entrance": entrance}


def read(file: IO[bytes], grid: Grid) -> Map:
    """The file's contents tell which kind it is. Only a plain picture needs the `grid`."""
    size = file.seek(0, 2)
    if not 0 < size <= limits.MOST_MEGABYTES * 2**20:
        too_large = parts.too_large(limits.MOST_MEGABYTES)
        raise Refusal(too_large if size else _("The file is empty."), "file")
    file.seek(0)
    is_json = file.read(1024).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith((b"{", b"["))
    file.seek(0)
    with _one_at_a_time:
        if not is_json:
            neither = _(
                "This is neither a Universal VTT map nor a PNG, JPEG, WebP or GIF picture, or it is damaged."
            )
            return _from_picture(_load(file, neither), grid)
        try:
            return _from_uvtt(file)
        except Refusal as refusal:
            raise Refusal(refusal.message, "file") from None


def refit(ground: Ground, grid: Grid) -> Map:
    source = ground.read(cutting.SOURCE)
    with _one_at_a_time:
        return _from_picture(
            _load(BytesIO(source), _("The picture is lost. Choose its file again.")), grid, source
        )
