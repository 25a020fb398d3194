"""Painting a picture for a scene: dark shapes against the sky, mirrored in still water."""

from collections.abc import Sequence
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from campaigns.files.uploads import Stored, encoded
from demo.scenery import Line

WIDTH, SHORE, HEIGHT = 160, 60, 90  # in the units that shapes are given in
SCALE = 8


def _mask(*shapes: Line) -> Image.Image:
    mask = Image.new("L", (2 * WIDTH * SCALE, 2 * SHORE * SCALE))
    for shape in shapes:
        ImageDraw.Draw(mask).polygon([(2 * SCALE * x, 2 * SCALE * y) for x, y in shape], 255)
    return mask.reduce(2)


def _firs(chance: Random, tallest: int) -> list[Line]:
    trees = ((chance.uniform(0, WIDTH), chance.uniform(tallest / 3, tallest)) for _tree in range(220))
    return [[(x - tall / 5, SHORE), (x, SHORE - tall), (x + tall / 5, SHORE)] for x, tall in trees]


def paint(sky: tuple[str, str], glow: str, shapes: Sequence[Line], lights: Sequence[Line]) -> Stored:
    """`sky` is its colour overhead and at the horizon. `lights` are lit windows, the sun or the moon."""
    chance, size = Random(1), (WIDTH * SCALE, SHORE * SCALE)
    land = ImageOps.colorize(Image.linear_gradient("L").resize(size), *sky)
    for tallest, depth in ((17, 0.3), (9, 0.6)):
        land.paste("#070a0c", mask=_mask(*_firs(chance, tallest)).point(lambda shade, by=depth: shade * by))
    land.paste("#070a0c", mask=_mask(*shapes))
    lit = _mask(*lights)
    land.paste(glow, mask=ImageChops.lighter(lit, lit.filter(ImageFilter.GaussianBlur(3 * SCALE))))

    water = ImageOps.flip(land).resize((size[0], (HEIGHT - SHORE) * SCALE)).point(lambda shade: shade * 0.65)
    picture = Image.new("RGB", (size[0], HEIGHT * SCALE))
    picture.paste(land)
    for y in range(0, water.height, 2):
        ripple = ImageChops.offset(water.crop((0, y, size[0], y + 2)), round(chance.gauss(0, 1 + y / 40)), 0)
        picture.paste(ripple, (0, size[1] + y))
    return encoded(picture).store()
