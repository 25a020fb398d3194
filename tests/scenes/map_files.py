"""Map files for tests. Lengths are in cells."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image

from campaigns.engine import Intent
from scenes.importing import actions, reading

PIXELS = 32


def points(*values):
    return [{"x": x, "y": y} for x, y in zip(values[::2], values[1::2], strict=True)]


def saved(picture, kind="PNG"):
    buffer = BytesIO()
    picture.save(buffer, kind)
    return buffer.getvalue()


def uvtt(*lines, size=(12, 8), origin=(0, 0), doors=(), picture=None, **more):
    picture = picture or Image.new("RGB", (int(size[0] * PIXELS), int(size[1] * PIXELS)), "tan")
    [size], [origin] = points(*size), points(*origin)
    return {
        "resolution": {"map_size": size, "map_origin": origin, "pixels_per_grid": PIXELS},
        "line_of_sight": [points(*line) for line in lines],
        "portals": [{"bounds": points(*door), "closed": True} for door in doors],
        "image": b64encode(saved(picture)).decode(),
        **more,
    }


def read(content, **grid):
    return reading.read(
        BytesIO(content if isinstance(content, bytes) else json.dumps(content).encode()), grid
    )


def imported(gm, content, **grid):
    return actions.import_scene(
        Intent(gm), name="Crypt", plan=read(content, **grid) | {"entrance": (1, 3)}
    ).value
