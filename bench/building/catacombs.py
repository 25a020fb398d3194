"""A large, busy map as a Universal VTT file. It needs no Django."""

import json
from base64 import b64encode
from io import BytesIO
from itertools import pairwise, product
from math import cos, sin, tau
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageOps

SIDE, ROOM, SEGMENTS, LIGHTS = 60, 12, 2000, 10
PIXELS = 50  # a cell
Line = list[tuple[float, float]]


def _partitions() -> tuple[list[Line], list[Line]]:
    """Walls a cell long, and doors. Rooms open on each other by an arch, and by a door beside it."""
    walls: list[Line] = []
    doors: list[Line] = []
    for across, along in product(range(ROOM, SIDE, ROOM), range(SIDE)):
        if along % ROOM not in (5, 6):
            pair: list[Line] = [
                [(across, along), (across, along + 1)],
                [(along, across), (along + 1, across)],
            ]
            (doors if along % ROOM == 9 else walls).extend(pair)
    return walls, doors


def _pillars(segments: int) -> list[Line]:
    """Round ones, four to a room, of so many segments in all."""
    spots = list(product([at for at in range(SIDE) if at % ROOM in (3, 9)], repeat=2))
    pillars = []
    for number, (x, y) in enumerate(spots):
        sides = (segments + number) // len(spots)
        ring = [(x + 0.4 * cos(tau * n / sides), y + 0.4 * sin(tau * n / sides)) for n in range(sides)]
        pillars.append([*ring, ring[0]])
    return pillars


def _picture(lines: list[Line], random: Random) -> bytes:
    """Grainy, so that it packs no better than a painted one."""
    side = SIDE * PIXELS
    slabs, grain = (
        Image.frombytes("L", (count, count), random.randbytes(count**2)).resize((side, side), how)
        for count, how in ((SIDE, Image.Resampling.NEAREST), (side // 3, Image.Resampling.BILINEAR))
    )
    picture = ImageOps.colorize(Image.blend(slabs, grain, 0.5), "#3b342b", "#a39680")
    for start, end in (pair for line in lines for pair in pairwise(line)):
        ImageDraw.Draw(picture).line([at * PIXELS for at in (*start, *end)], "#15110d", PIXELS // 5)
    picture.save(buffer := BytesIO(), "JPEG", quality=90)
    return buffer.getvalue()


def _points(line: Line) -> list[dict[str, float]]:
    return [{"x": x, "y": y} for x, y in line]


def write(path: Path) -> Path:
    random, (walls, doors) = Random(1), _partitions()
    lines = walls + _pillars(SEGMENTS - len(walls))
    middles: Line = list(product([at + 0.5 for at in range(ROOM // 2, SIDE, ROOM)], repeat=2))
    size, origin = _points([(SIDE, SIDE), (0, 0)])
    content = {
        "resolution": {"map_size": size, "map_origin": origin, "pixels_per_grid": PIXELS},
        "line_of_sight": [_points(line) for line in lines],
        "portals": [{"bounds": _points(door), "closed": True} for door in doors],
        "lights": [
            {"position": at, "range": 8, "color": "ffffb454"}
            for at in _points(random.sample(middles, LIGHTS))
        ],
        "environment": {"ambient_light": "ff202020"},
        "image": b64encode(_picture(lines, random)).decode(),
    }
    path.write_text(json.dumps(content))
    return path
