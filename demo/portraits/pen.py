"""Drawing in greys, with one coloured ink. The page is 94 units a side, and x counts from its middle.

A path is text: "0,10 5,12! 8,20". It curves through its points, and turns sharply at one marked "!".
"""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, hypot, pi, radians, sin
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

SIDE = 512
INK = 16
_PIXELS = 2 * SIDE / 94  # to a unit: twice the size, for smooth edges
_STEPS = 7
Point = tuple[float, float]


def flipped(path: str) -> str:
    return " ".join(point[1:] if point[0] == "-" else f"-{point}" for point in path.split())


def both(path: str) -> tuple[str, str]:
    return path, flipped(path)


def whole(half: str) -> str:
    """A symmetrical outline from its right half, given from the top down."""
    return " ".join([half, *(each for each in flipped(half).split()[::-1] if not each.startswith("-0,"))])


def oval(x: float, y: float, wide: float, tall: float = 0) -> str:
    turns = (step * pi / 5 for step in range(10))
    return " ".join(f"{x + wide * cos(turn):.2f},{y + (tall or wide) * sin(turn):.2f}" for turn in turns)


def _curve(path: str, *, closed: bool) -> Iterator[Point]:
    """A Catmull-Rom spline."""
    words = path.split()
    points = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count = len(points)
    ends = () if closed else (0, count - 1)
    slopes = [
        0 if word[-1] == "!" or at in ends else (points[(at + 1) % count] - points[at - 1]) / 2
        for at, word in enumerate(words)
    ]
    for one, other in pairwise([*range(count), *([0] * closed)]):
        for step in range(_STEPS + (other in ends)):
            t = step / _STEPS
            at = points[one] + (points[other] - points[one]) * t * t * (3 - 2 * t)
            at += (slopes[one] * (1 - t) - slopes[other] * t) * t * (1 - t)
            yield at.real, at.imag


class Pen:
    """The light falls from the upper left."""

    def __init__(self, backdrop: Image.Image, chance: Random) -> None:
        self.page, self.chance = backdrop.resize((2 * SIDE, 2 * SIDE), Image.Resampling.NEAREST), chance
        self.colour = Image.new("L", self.page.size)  # 0 is the backdrop
        self.turn, self.tilt = 0.0, 0.0  # of the head: what is in its middle moves aside, and all of it leans
        self.lift = 0.0

    def layers(self) -> tuple[Image.Image, Image.Image]:
        return self.page.reduce(2), self.colour.reduce(2)

    def _placed(self, path: str, *, closed: bool) -> list[Point]:
        lean, placed = radians(self.tilt), []
        for x, y in _curve(path, closed=closed):
            across = x + self.turn * max(0, 1 - (x / 19) ** 2) * min(1, max(0, (y - 8) / 24))
            down = y - 66 - self.lift
            at = 47 + across * cos(lean) - down * sin(lean), 64 + across * sin(lean) + down * cos(lean)
            placed.append((at[0] * _PIXELS, at[1] * _PIXELS))
        return placed

    def _mask(self, path: str, box: tuple[int, int, int, int], by: Point = (0, 0)) -> Image.Image:
        mask = Image.new("L", (box[2] - box[0], box[3] - box[1]))
        dx, dy = by[0] * _PIXELS - box[0], by[1] * _PIXELS - box[1]
        ImageDraw.Draw(mask).polygon([(x + dx, y + dy) for x, y in self._placed(path, closed=True)], 255)
        return mask

    def _box(self, path: str, margin: float = 0) -> tuple[int, int, int, int]:
        xs, ys = zip(*self._placed(path, closed=True), strict=True)
        room = margin * _PIXELS + 1
        return int(min(xs) - room), int(min(ys) - room), int(max(xs) + room), int(max(ys) + room)

    def fill(self, path: str, tone: int, *, coloured: bool = False, inside: str = "") -> None:
        box = self._box(path)
        mask = self._mask(path, box)
        mask = ImageChops.darker(mask, self._mask(inside, box)) if inside else mask
        self.page.paste(tone, box, mask)
        self.colour.paste(255 if coloured else 1, box, mask)

    def shade(self, path: str, depth: float, *, soft: float = 0, inside: str = "", tone: int = INK) -> None:
        """A wash of `tone` over what is there."""
        box = self._box(path, 2 * soft)
        mask = self._mask(path, box)
        if soft:
            blurred = mask.reduce(4).filter(ImageFilter.BoxBlur(soft * _PIXELS / 4))
            mask = blurred.resize(mask.size, Image.Resampling.BILINEAR)
        mask = ImageChops.darker(mask, self._mask(inside, box)) if inside else mask
        self.page.paste(tone, box, mask.point(lambda value: value * depth))

    def solid(self, path: str, tone: int, bulk: float = 3, *, coloured: bool = False) -> None:
        """A thing with a lit edge, a side in shadow `bulk` wide, and an outline."""
        box = self._box(path)
        mask = self._mask(path, box)
        self.page.paste(tone, box, mask)
        self.colour.paste(255 if coloured else 1, box, mask)
        for by, shade in (((1.3, 0.9), min(tone + 44, 245)), ((-bulk, -bulk / 4), round(tone * 0.52))):
            if bulk:
                self.page.paste(shade, box, ImageChops.subtract(mask, self._mask(path, box, by)))
        self.outline(path)

    def outline(self, path: str, width: float = 0.6, tone: int = INK) -> None:
        points = self._placed(path, closed=True)
        ImageDraw.Draw(self.page).line(points + points[:2], tone, round(width * _PIXELS), "curve")

    def stroke(self, path: str, width: float = 0.6, tone: int = INK) -> None:
        """A brush's line, which thins at both ends."""
        points, left, right = self._placed(path, closed=False), [], []
        last = len(points) - 1
        for at, (x, y) in enumerate(points):
            (ax, ay), (bx, by) = points[max(at - 1, 0)], points[min(at + 1, last)]
            reach = width * _PIXELS / 2 * (0.15 + 0.85 * sin(pi * at / last)) / (hypot(bx - ax, by - ay) or 1)
            left.append((x + (ay - by) * reach, y + (bx - ax) * reach))
            right.append((x - (ay - by) * reach, y - (bx - ax) * reach))
        ImageDraw.Draw(self.page).polygon(left + right[::-1], tone)

    def strands(self, one: str, other: str, count: int, tone: int, width: float = 0.45) -> None:
        """Hair, fur or ribbing: strokes that go over from one path to another of as many points."""
        pairs = [
            [complex(*map(float, word.split(","))) for word in words]
            for words in zip(one.split(), other.split(), strict=True)
        ]
        for index in range(count):
            part, shake = (index + self.chance.uniform(0.2, 0.8)) / count, self.chance.uniform(-0.7, 0.7)
            points = (a + (b - a) * part + shake * 1j for a, b in pairs)
            path = " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points)
            self.stroke(path, width * self.chance.uniform(0.6, 1.4), tone)
