"""Each game's way of turning a grey drawing into a picture."""

from collections.abc import Callable
from functools import cache
from math import sin, tau
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from demo.portraits.pen import SIDE

_SIZE = (SIDE, SIDE)


class Style(NamedTuple):
    backdrop: Callable[[], Image.Image]
    finish: Callable[[Image.Image, Image.Image], Image.Image]  # of the greys, and of where the colour goes
    clothes: tuple[str, str]


def _halo(middle: int, corner: int) -> Image.Image:
    glow = Image.radial_gradient("L").resize(_SIZE, Image.Resampling.BILINEAR)
    return glow.point(lambda far: middle + (corner - middle) * (far / 255) ** 1.6)


def _ruling(period: int, slant: int) -> Image.Image:
    """Lines about a middle grey."""
    wave = bytes(round(128 + 127 * sin(tau * at / period)) for at in range(SIDE + period))
    rows = (wave[y % period :][:SIDE] if slant else wave[y % period :][:1] * SIDE for y in range(SIDE))
    return Image.frombytes("L", _SIZE, b"".join(rows))


def _tinted(greys: Image.Image, colour: Image.Image, plain: str, coloured: str) -> Image.Image:
    """Each palette is a shadow, a middle and a light."""
    pictures = [
        ImageOps.colorize(greys, dark, light, mid) for dark, mid, light in (coloured.split(), plain.split())
    ]
    return Image.composite(*pictures, colour)  # type: ignore[call-arg]


@cache
def _lamp() -> Image.Image:
    """The sitter sinks into the dark, away from the light."""
    far = Image.radial_gradient("L").crop((58, 68, 238, 248)).resize(_SIZE, Image.Resampling.BILINEAR)
    return far.point(lambda away: 255 - 190 * min(away / 230, 1) ** 1.8)


@cache
def _paper() -> Image.Image:
    chance = Random(1)
    stains = Image.frombytes("L", (12, 12), chance.randbytes(144)).resize(_SIZE, Image.Resampling.BICUBIC)
    return ImageChops.multiply(_halo(232, 110), stains.point(lambda shade: 232 + shade * 23 / 255))


@cache
def _hatching() -> Image.Image:
    return _ruling(6, 1).point(lambda shade: 128 + (shade - 128) * 0.24)


def _engraved(greys: Image.Image, colour: Image.Image) -> Image.Image:
    """The hatching bites in the half-tones, and leaves the lights clean."""
    greys = ImageChops.multiply(greys, _lamp())
    hatched = ImageChops.overlay(greys, _hatching())
    greys = Image.composite(greys, hatched, greys.point(lambda shade: min(255, max(0, (shade - 170) * 6))))
    return _tinted(greys, colour, "#120b08 #8d7050 #fdf3d9", "#140505 #a82a22 #ffd9b0")


@cache
def _screen() -> Image.Image:
    screen = _halo(150, 16)
    grid = Image.new("L", _SIZE)
    for at in range(0, SIDE, 32):
        ImageDraw.Draw(grid).line([(at, 0), (at, SIDE)], 13)
        ImageDraw.Draw(grid).line([(0, at), (SIDE, at)], 13)
    return ImageChops.add(screen, grid)


@cache
def _scanlines() -> Image.Image:
    return _ruling(4, 0).point(lambda shade: 232 + shade * 23 / 255)


def _scanned(greys: Image.Image, colour: Image.Image) -> Image.Image:
    figure = colour.point(lambda ink: 255 * (ink > 0)).filter(ImageFilter.BoxBlur(1))
    rim = ImageChops.subtract(figure, figure.crop((5, 0, SIDE + 5, SIDE)))  # a second light, from behind
    rim.paste(0, (SIDE - 5, 0, SIDE, SIDE))
    darker = greys.point(lambda shade: 255 * (shade / 255) ** 1.3)
    greys = ImageChops.multiply(Image.composite(darker, greys, figure), _lamp())
    greys.paste(150, mask=rim)
    colour = ImageChops.lighter(colour, rim)
    bloom = greys.reduce(8).filter(ImageFilter.BoxBlur(2)).resize(_SIZE, Image.Resampling.BILINEAR)
    greys = ImageChops.multiply(ImageChops.screen(greys, bloom.point(lambda shade: shade / 7)), _scanlines())
    picture = _tinted(greys, colour, "#040604 #75804f #fffbd2", "#140a02 #d18a1c #fff0b8")
    near, far = 16, 58
    for x, y in ((0, 0), (SIDE, 0), (0, SIDE), (SIDE, SIDE)):
        corner = [(abs(x - dx), abs(y - dy)) for dx, dy in ((near, far), (near, near), (far, near))]
        ImageDraw.Draw(picture).line(corner, "#d9a03a", 3)
    return picture


STYLES = {
    "horror": Style(_paper, _engraved, ("suit", "blouse")),
    "zone": Style(_screen, _scanned, ("jacket", "jacket")),
}
