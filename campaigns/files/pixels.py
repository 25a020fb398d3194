"""Decoding a picture that a user sent. It needs no Django, so the map's tiler uses it too."""

import struct
import warnings
from contextlib import suppress
from pathlib import Path
from typing import IO

from PIL import ExifTags, Image, PngImagePlugin

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_DAMAGE = (OSError, ValueError, SyntaxError, TypeError, struct.error)  # Pillow's readers raise them all
_UPRIGHT: dict[object, Image.Transpose] = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# Editors write megabytes of XMP. Pillow's cap on all of a file's text still holds.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # `load` has a limit of its own


class Unusable(Exception):
    """Its argument names the fault: format, pixels or shape."""


def load(file: IO[bytes] | Path, *, megapixels: int, stretch: int, longest: int | None = None) -> Image.Image:
    """Upright, in RGB or RGBA, and scaled down to `longest` pixels a side. Limits are checked first."""
    try:
        image: Image.Image = Image.open(file, formats=FORMATS)
        if max(image.size) > stretch * min(image.size):
            raise Unusable("shape")
        # A JPEG can be decoded at a fraction of its size, which saves memory unless it is progressive.
        whole = image.size
        if longest:
            image.draft("RGB", (longest, longest))
        width, height = whole if image.info.get("progressive") else image.size
        if width * height > megapixels * 10**6:
            raise Unusable("pixels")
        image.load()
        turn = _turn(image)
        image = _in_colour(image)
        if longest:
            image.thumbnail((longest, longest))
        return image if turn is None else image.transpose(turn)
    except Image.DecompressionBombError:
        raise Unusable("pixels") from None
    except _DAMAGE:
        raise Unusable("format") from None


def _turn(image: Image.Image) -> Image.Transpose | None:
    """ImageOps.exif_transpose would also write the other tags back, and fails on a mistyped one."""
    with suppress(*_DAMAGE):
        return _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation))
    return None


def _in_colour(image: Image.Image) -> Image.Image:
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        clear, deep = image.info.pop("transparency", None), image.convert("I")
        image = deep.point([shade >> 8 for shade in range(2**16)], "L")
        if clear is not None:
            image.putalpha(deep.point([255 * (shade != clear) for shade in range(2**16)], "L"))
    return image if image.mode == mode else image.convert(mode)
