"""The background as players get it: what fog covers is cut out before the picture leaves the server."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from campaigns.files.uploads import encoded, read_upload
from campaigns.models import Upload
from rules.grid import Cell


@lru_cache(maxsize=4)  # every player asks for the same one at the same moment
def masked(upload: Upload, columns: int, rows: int, fog: frozenset[Cell]) -> bytes:
    if not fog:
        return read_upload(upload)
    with Image.open(BytesIO(read_upload(upload))) as original:
        image = original.copy()
    pen, (width, height) = ImageDraw.Draw(image), image.size
    for x, y in fog:
        near = (x * width // columns, y * height // rows)
        pen.rectangle((*near, (x + 1) * width // columns, (y + 1) * height // rows), fill="black")
    return encoded(image).content
