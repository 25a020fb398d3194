"""A picture is known by its file's name, which is made from its contents. Rows and specs copy it freely."""

import re
from base64 import b64encode
from functools import lru_cache
from io import BytesIO

from django.http import Http404
from PIL import Image, ImageOps

from campaigns.files import pixels
from campaigns.files.uploads import MOST_STRETCH, encoded, read_file

NAME = re.compile(r"[0-9a-f]{64}(?:_\w{7})?\.webp")  # Django adds the suffix when two saves race
PORTRAIT_SIDE = 768
SMALL_SIDE = 192
LONGEST = 1600  # of a picture that is not cropped


def squared(image: Image.Image) -> Image.Image:
    """Of a tall picture, the upper part, where a face is."""
    side = min(*image.size, PORTRAIT_SIDE)
    return ImageOps.fit(image, (side, side), centering=(0.5, 0.25))


def store(image: Image.Image) -> str:
    """The file is swept after a day, unless a row names it by then."""
    return encoded(image).store()["file"]


@lru_cache(512)
def small(name: str) -> bytes:
    """An imported file may hold a picture that is damaged, or larger than any that a form stores."""
    try:
        image = pixels.load(BytesIO(read_file(name)), megapixels=8, stretch=MOST_STRETCH, longest=SMALL_SIDE)
    except pixels.Unusable:
        raise Http404 from None
    return encoded(image).content


def inline(name: str) -> str:
    """A `data:` address, for a form, which may hold a picture that no row does yet."""
    try:
        return f"data:image/webp;base64,{b64encode(small(name)).decode()}" if name else ""
    except Http404:
        return ""
