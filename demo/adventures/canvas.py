"""Painting a scene's ground from above. Lengths are in cells. What is painted as a wall becomes one."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from campaigns.files.uploads import Picture, encoded
from demo.scenery import Line, line, room

FINE, COARSE = 96, 12  # pixels a cell: of things, which are halved in the end, and of the soil
SHADOW, INK = "#0000004d", "#1b1c16"
Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Painted:
    picture: Picture
    size: tuple[int, int]
    walls: dict[str, list[Line]]  # by kind
    doors: list[tuple[Box, str]]  # its ends, and its state


def shaded(colour: str, times: float) -> str:
    return "#" + "".join(f"{min(round(part * times), 255):02x}" for part in ImageColor.getrgb(colour)[:3])


class Canvas:
    def __init__(self, size: tuple[int, int], soil: str, *patches: tuple[str, Line]) -> None:
        """`patches` are of another colour, with ragged edges."""
        self.size, self.chance = size, Random(soil)
        self.walls, self.doors = defaultdict[str, list[Line]](list), list[tuple[Box, str]]()
        land = Image.new("RGB", (size[0] * COARSE, size[1] * COARSE), soil)
        for colour, outline in patches:
            mask = Image.new("L", land.size)
            ImageDraw.Draw(mask).polygon([(x * COARSE, y * COARSE) for x, y in outline], 255)
            mask = Image.blend(mask.filter(ImageFilter.BoxBlur(5)), self._noise(3, land.size), 0.3)
            land.paste(colour, mask=mask.point(lambda shade: (shade - 100) * 5))
        self.image = land.resize((size[0] * FINE, size[1] * FINE), Image.Resampling.BILINEAR)
        self.pen = ImageDraw.Draw(self.image, "RGBA")

    def _noise(self, grains: float, pixels: tuple[int, int]) -> Image.Image:
        """So many grains to a cell."""
        across, down = (round(side * grains) for side in self.size)
        seed = Image.frombytes("L", (across, down), self.chance.randbytes(across * down))
        return seed.resize(pixels, Image.Resampling.BILINEAR)

    def fill(self, colour: str, outline: Line) -> None:
        self.pen.polygon([(x * FINE, y * FINE) for x, y in outline], colour)

    def stroke(self, colour: str, width: float, *lines: Line) -> None:
        for each in lines:
            self.pen.line([(x * FINE, y * FINE) for x, y in each], colour, round(width * FINE), "curve")

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        self.pen.ellipse([at * FINE for at in (x - radius, y - radius, x + radius, y + radius)], colour)

    def _spots(self, box: Box, to_a_cell: float) -> Line:
        count, about = round((box[2] - box[0]) * (box[3] - box[1]) * to_a_cell), self.chance.uniform
        return [(about(box[0], box[2]), about(box[1], box[3])) for _spot in range(count)]

    def _varied(self, colour: str, by: float) -> str:
        return shaded(colour, self.chance.uniform(1 - by, 1 + by))

    def litter(self, colour: str, box: Box, to_a_cell: float, radius: float = 0.04) -> None:
        """Gravel, leaves or flowers."""
        for x, y in self._spots(box, to_a_cell):
            self.disc(self._varied(colour, 0.3), x, y, radius * self.chance.uniform(0.5, 1.4))

    def grass(self, colour: str, box: Box, to_a_cell: float = 3) -> None:
        for x, y in self._spots(box, to_a_cell):
            blades = (line(x, y, x + lean, y - self.chance.uniform(0.1, 0.22)) for lean in (-0.08, 0, 0.09))
            self.stroke(self._varied(colour, 0.3), 0.025, *blades)

    def ripples(self, box: Box) -> None:
        for x, y in self._spots(box, 1.5):
            self.stroke("#cfe6e62e", 0.03, line(x, y, x + 0.06, y + 0.25, x, y + 0.55))

    def floor(self, colour: str, box: Box, piece: tuple[float, float] = (1, 1)) -> None:
        """Of slabs, tiles or boards of this size."""
        left, top, right, bottom = box
        self.fill(shaded(colour, 0.65), room(*box))
        for row in range(round((bottom - top) / piece[1])):
            y, x = top + row * piece[1], left - (row % 2) * piece[0] / 2 * (piece[0] > piece[1])
            while x < right:
                part = room(max(x, left), y, min(x + piece[0], right) - 0.03, y + piece[1] - 0.03)
                self.fill(self._varied(colour, 0.07), part)
                x += piece[0]

    def track(self, start: tuple[float, float], end: tuple[float, float], *, ballast: bool = True) -> None:
        length = dist(start, end)
        dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length

        def at(along: float, aside: float) -> tuple[float, float]:
            return start[0] + dx * along - dy * aside, start[1] + dy * along + dx * aside

        for _stone in range(round(length * 70) * ballast):
            spot = at(self.chance.uniform(0, length), self.chance.gauss(0, 0.42))
            self.disc(self._varied("#77736a", 0.3), *spot, 0.05)
        for step in range(round(length * 2)):
            self.stroke(self._varied("#43352a", 0.2), 0.2, [at(step / 2 + 0.25, by) for by in (-0.65, 0.65)])
        for colour, width in ((INK, 0.12), ("#b0a79a", 0.05)):
            self.stroke(colour, width, *([at(0, by), at(length, by)] for by in (-0.4, 0.4)))

    def block(self, colour: str, box: Box, *, cover: bool = False) -> None:
        """A crate, a bench or a machine. With `cover` it is a low wall too."""
        left, top, right, bottom = box
        self.fill(SHADOW, room(left + 0.1, top + 0.12, right + 0.1, bottom + 0.12))
        for inset, tone in ((0, INK), (0.03, shaded(colour, 1.2)), (0.1, colour)):
            self.fill(tone, room(left + inset, top + inset, right - inset, bottom - inset))
        if cover:
            self.walls["low"].append(room(*(round(side) for side in box)))

    def barrel(self, colour: str, x: float, y: float, radius: float = 0.33) -> None:
        self.disc(SHADOW, x + 0.1, y + 0.12, radius)
        for inset, tone in ((0, INK), (0.03, shaded(colour, 1.3)), (0.09, colour)):
            self.disc(tone, x, y, radius - inset)

    def trees(self, colour: str, spots: Line, radius: float = 1) -> None:
        for x, y in spots:
            self.disc(SHADOW, x + 0.2, y + 0.25, radius)
            for reach, tone in ((0.8, 0.6), (0.6, 0.85), (0.35, 1.15)):
                for _bough in range(22):
                    turn, far = self.chance.uniform(0, tau), radius * reach * self.chance.uniform(0.4, 1)
                    leaves = self._varied(shaded(colour, tone), 0.15)
                    self.disc(leaves, x + far * cos(turn), y + far * sin(turn), radius * 0.22)

    def wall(self, colour: str, *lines: Line, kind: str = "wall") -> None:
        """`kind` is "wall", "low" or "window", which is anything that stops steps but not sight."""
        width = 0.26 if kind == "wall" else 0.17
        if kind != "window":
            self.stroke(SHADOW, width, *([(x + 0.1, y + 0.12) for x, y in each] for each in lines))
        for tone, half in ((INK, width / 2), (colour, width / 2 - 0.04)):
            self.stroke(tone, 2 * half, *([*pair] for each in lines for pair in pairwise(each)))
            for x, y in (point for each in lines for point in each):
                self.disc(tone, x, y, half)
        self.walls[kind] += lines

    def door(self, ends: Box, state: str = "closed") -> None:
        """Only its threshold is painted."""
        self.stroke("#4a4338", 0.28, line(*ends))
        self.doors.append((ends, state))

    def done(self) -> Painted:
        picture = self.image.reduce(2)
        grime = Image.blend(self._noise(0.6, picture.size), self._noise(3, picture.size), 0.35)
        grime = Image.blend(grime, self._noise(20, picture.size), 0.25).point(lambda shade: 165 + shade / 2)
        picture = ImageChops.multiply(picture, grime.convert("RGB"))
        return Painted(encoded(picture), self.size, dict(self.walls), self.doors)
