"""A set of cells as one integer, with a bit for each cell. `|`, `&` and `& ~` work on them as on sets."""

import base64
import zlib
from collections.abc import Iterable, Iterator

from rules.grid import Cell

Area = int
STRIDE = 256  # bits in a row, whatever the scene's width, so that an area outlives a change of size
LARGEST = 250  # cells a side


def bit(cell: Cell) -> Area:
    return 1 << cell[1] * STRIDE + cell[0]


def holds(area: Area, cell: Cell) -> bool:
    return 0 <= cell[0] < STRIDE and cell[1] >= 0 and bool(area >> cell[1] * STRIDE + cell[0] & 1)


def area_of(cells: Iterable[Cell]) -> Area:
    rows: dict[int, int] = {}
    for x, y in cells:
        rows[y] = rows.get(y, 0) | 1 << x
    return sum(row << y * STRIDE for y, row in rows.items())


def rows_of(area: Area) -> Iterator[tuple[int, int]]:
    """Each row that has any cells, with a bit for each of its columns."""
    size = STRIDE // 8
    data = area.to_bytes(-(-area.bit_length() // STRIDE) * size, "little")
    for y in range(len(data) // size):
        if row := int.from_bytes(data[y * size : (y + 1) * size], "little"):
            yield y, row


def cells_of(area: Area) -> list[Cell]:
    """Row by row."""
    return [(x, y) for y, row in rows_of(area) for x in range(row.bit_length()) if row >> x & 1]


def box(left: int, top: int, right: int, bottom: int) -> Area:
    """Both corners included, and cut to the largest scene."""
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, LARGEST - 1), min(bottom, LARGEST - 1)
    if left > right or top > bottom:
        return 0
    row = ((1 << right - left + 1) - 1 << left).to_bytes(STRIDE // 8, "little")
    return int.from_bytes(row * (bottom - top + 1), "little") << top * STRIDE


def around(cell: Cell, cells: int) -> Area:
    return box(cell[0] - cells, cell[1] - cells, cell[0] + cells, cell[1] + cells)


def packed(area: Area) -> str:
    data = area.to_bytes(-(-area.bit_length() // 8), "little")
    return base64.b64encode(zlib.compress(data, 6)).decode() if area else ""


def unpacked(text: str) -> Area:
    """Raises ValueError for a text that `packed` did not make."""
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(text, validate=True), LARGEST * STRIDE // 8)
    except zlib.error as error:
        raise ValueError(text[:20]) from error
    return int.from_bytes(data, "little")
