"""Reading Universal VTT, the JSON that Dungeondraft, DungeonFog and Arkenforge export."""

import json
import re
from base64 import b64decode
from contextlib import suppress
from importlib import import_module
from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING, TypedDict

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.words import Text, phrase
from rules.grid import Cell
from rules.scenes.areas import LARGEST
from rules.scenes.geometry import UNIT, Segment
from rules.scenes.light import Daylight
from rules.scenes.plan import SIGHT
from scenes.importing import limits

if TYPE_CHECKING:
    from scenes.importing.uvtt_schema import File, Point

SLIVER = 0.02  # of a cell, which an exporter's rounding may add to a side
DAY_FROM, DUSK_FROM = 0.85, 0.35  # the ambient light's brightness


class Fittings(TypedDict):
    """In 256ths of a cell."""

    walls: list[Segment]
    doors: list[tuple[Segment, bool]]  # and whether it is open
    lights: list[tuple[int, int, int, str]]  # x, y, radius in cells, colour
    daylight: str


def too_many(what: Text, most: int) -> Refusal:
    return Refusal(phrase(what, most=most))


def parse(content: bytes) -> "File":
    if content.count(b",") > limits.MOST_VALUES:
        raise too_many(
            _("The file holds more than %(most)s values. Export a part of the map."), limits.MOST_VALUES
        )
    try:
        given = json.loads(content, strict=False)  # some tools break base64 into lines
    except json.JSONDecodeError as error:
        fault = _("The file is cut short or damaged: its JSON breaks at line %(line)s, character %(column)s.")
        raise Refusal(phrase(fault, line=error.lineno, column=error.colno)) from None
    except (ValueError, RecursionError):
        raise Refusal(_("The file is damaged: it cannot be read as JSON.")) from None
    if not isinstance(given, dict) or "resolution" not in given:
        raise Refusal(_("This is not a Universal VTT map: it has no “resolution”."))
    file: File = import_module("scenes.importing.uvtt_schema").checked(given)
    return file


def checked_size(width: int, height: int) -> Cell:
    if not (1 <= width <= LARGEST and 1 <= height <= LARGEST):
        fault = _("The map comes to %(width)s × %(height)s cells. A side must be from 1 to %(most)s.")
        raise Refusal(phrase(fault, width=width, height=height, most=LARGEST))
    return width, height


def cells_of(file: "File") -> Cell:
    """A part of a cell counts as a cell."""
    size = file.resolution.map_size
    return checked_size(ceil(size.x - SLIVER), ceil(size.y - SLIVER))


def cell_size(file: "File", picture: Cell) -> tuple[float, float]:
    """In pixels. A picture that was scaled after the export no longer matches `pixels_per_grid`."""
    size, stated = file.resolution.map_size, file.resolution.pixels_per_grid
    in_proportion = abs(picture[0] * size.y / size.x - picture[1]) <= 1
    only_rounded = max(abs(picture[0] - size.x * stated), abs(picture[1] - size.y * stated)) < stated
    return (
        (stated, stated) if only_rounded and not in_proportion else (picture[0] / size.x, picture[1] / size.y)
    )


def picture_of(file: "File") -> bytes:
    """Empty if it has none."""
    text = file.image.partition(",")[2] if file.image.startswith("data:") else file.image
    with suppress(ValueError):
        if (content := b64decode(text + "==")) or not text.strip():
            return content
    raise Refusal(_("The map's “image” is not base64."))


def _within(start: "Point", end: "Point", origin: "Point", cells: Cell) -> Segment | None:
    """The part that lies on the map. Neighbours round their shared end alike, so no gap opens."""
    ax, ay, bx, by = (round(UNIT * at) for p in (start, end) for at in (p.x - origin.x, p.y - origin.y))
    first, last = 0.0, 1.0
    for begin, run, size in ((ax, bx - ax, cells[0] * UNIT), (ay, by - ay, cells[1] * UNIT)):
        if run:
            enters, leaves = sorted((-begin / run, (size - begin) / run))
            first, last = max(first, enters), min(last, leaves)
        elif not 0 <= begin <= size:
            return None
    one, other = ((round(ax + (bx - ax) * share), round(ay + (by - ay) * share)) for share in (first, last))
    return (*min(one, other), *max(one, other)) if first < last and one != other else None


def _colour(argb: str) -> str:
    match = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", argb.strip().lower())
    return match[1] if match else ""


def _daylight(ambient: str) -> Daylight:
    red, green, blue = bytes.fromhex(_colour(ambient) or "ffffff")
    brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    return (
        Daylight.DAY
        if brightness >= DAY_FROM
        else Daylight.DUSK
        if brightness >= DUSK_FROM
        else Daylight.DARK
    )


def fittings_of(file: "File") -> Fittings:
    origin, cells = file.resolution.map_origin, cells_of(file)
    pairs = (pair for line in (*file.line_of_sight, *file.objects_line_of_sight) for pair in pairwise(line))
    walls = list(dict.fromkeys(filter(None, (_within(*pair, origin, cells) for pair in pairs))))
    doors = {ends: not door.closed for door in file.portals if (ends := _within(*door.bounds, origin, cells))}
    lights = []
    for light in file.lights:
        x, y = round(UNIT * (light.position.x - origin.x)), round(UNIT * (light.position.y - origin.y))
        if light.range > 0 and 0 <= x <= cells[0] * UNIT and 0 <= y <= cells[1] * UNIT:
            radius = min(max(int(light.range + 0.5), 1), SIGHT)
            lights.append(
                (min(x, cells[0] * UNIT - 1), min(y, cells[1] * UNIT - 1), radius, _colour(light.color))
            )
    length = sum(max(abs(bx - ax), abs(by - ay)) for ax, ay, bx, by in (*walls, *doors)) / UNIT
    for count, most, fault in (
        (len(walls), limits.MOST_SEGMENTS, _("The map has more than %(most)s wall segments.")),
        (len(doors), limits.MOST_DOORS, _("The map has more than %(most)s doors.")),
        (len(lights), limits.MOST_LIGHTS, _("The map has more than %(most)s lights.")),
        (length, limits.MOST_WALL_CELLS, _("The map's walls run for more than %(most)s cells in all.")),
    ):
        if count > most:
            raise too_many(fault, most)
    daylight = _daylight(file.environment.ambient_light).value
    return {"walls": walls, "doors": list(doors.items()), "lights": lights, "daylight": daylight}
