"""What a scene's columns may hold, so that no imported row can break a page or keep it busy."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from campaigns.models.shapes import Id, Source, limited, such_that
from rules.scenes.areas import LARGEST, unpacked
from rules.scenes.geometry import UNIT
from scenes.importing.limits import MOST_DOORS, MOST_SEGMENTS, MOST_WALL_CELLS
from scenes.preparing.limits import MOST_RADIUS, MOST_TOKENS


def length_of(segments: Iterable[Sequence[int]]) -> int:
    """In cells crossed, which is what indexing them costs."""
    return sum(max(abs(bx - ax), abs(by - ay)) for ax, ay, bx, by in segments) // UNIT


def _has_both_sides(width: int, source: Source) -> bool:
    return bool(width) == bool(source.row.get("height"))


Height = Annotated[int, limited(ge=0, le=LARGEST)]
Width = Annotated[Height, such_that(_has_both_sides)]
InCells = Annotated[int, limited(ge=0, lt=LARGEST)]
InUnits = Annotated[int, limited(ge=0, le=LARGEST * UNIT)]
Segments = Annotated[
    list[tuple[InUnits, InUnits, InUnits, InUnits]],
    limited(max_length=MOST_SEGMENTS),
    such_that(lambda segments, _source: length_of(segments) <= MOST_WALL_CELLS),
]
PackedCells = Annotated[
    str, limited(max_length=LARGEST**2 // 4), such_that(lambda text, _source: unpacked(text) >= 0)
]
Radius = Annotated[int, limited(ge=1, le=MOST_RADIUS)]
Colour = Annotated[str, limited(pattern="^([0-9a-fA-F]{6})?$")]
Characters = Annotated[list[Id], limited(max_length=MOST_TOKENS)]
DoorsSeen = Annotated[dict[Id, bool], limited(max_length=MOST_DOORS)]
