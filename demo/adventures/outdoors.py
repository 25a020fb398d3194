"""A floorplan for open ground: soil, railways, crates, and walls of any colour."""

from itertools import pairwise
from math import dist

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from demo.adventures.floorplan import CELL, INK, Box, Floorplan
from demo.scenery import Line, line, room

COARSE = 12  # pixels a cell of the soil
SHADOW = "#0000004d"


def shaded(colour: str, times: float) -> str:
    return "#" + "".join(f"{min(round(part * times), 255):02x}" for part in ImageColor.getrgb(colour)[:3])


class Outdoors(Floorplan):
    def __init__(self, size: tuple[int, int], soil: str, *patches: tuple[str, Line]) -> None:
        """`patches` are of another colour, with ragged edges."""
        super().__init__(*size)
        land = Image.new("RGB", (size[0] * COARSE, size[1] * COARSE), soil)
        for colour, outline in patches:
            mask = Image.new("L", land.size)
            ImageDraw.Draw(mask).polygon([(x * COARSE, y * COARSE) for x, y in outline], 255)
            mask = Image.blend(mask.filter(ImageFilter.BoxBlur(5)), self._noise(3, land.size), 0.3)
            land.paste(colour, mask=mask.point(lambda shade: (shade - 100) * 5))
        self.image.paste(land.resize(self.image.size, Image.Resampling.BILINEAR))

    def _noise(self, grains: float, pixels: tuple[int, int]) -> Image.Image:
        """So many grains to a cell."""
        across, down = (round(side * grains) for side in self.size)
        seed = Image.frombytes("L", (across, down), self.chance.randbytes(across * down))
        return seed.resize(pixels, Image.Resampling.BILINEAR)

    def fill(self, colour: str, outline: Line) -> None:
        self.pen.polygon([(x * CELL, y * CELL) for x, y in outline], colour)

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        self.pen.ellipse([at * CELL for at in (x - radius, y - radius, x + radius, y + radius)], colour)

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
            self.barriers["low"].append(room(*(round(side) for side in box)))

    def barrel(self, colour: str, x: float, y: float, radius: float = 0.33) -> None:
        self.disc(SHADOW, x + 0.1, y + 0.12, radius)
        for inset, tone in ((0, INK), (0.03, shaded(colour, 1.3)), (0.09, colour)):
            self.disc(tone, x, y, radius - inset)

    def wall(self, colour: str, *lines: Line, kind: str = "wall") -> None:
        """`kind` is "wall", "low" or "window", which is anything that stops steps but not sight."""
        width = 0.26 if kind == "wall" else 0.17
        if kind != "window":
            self.stroke(SHADOW, width, *([(x + 0.1, y + 0.12) for x, y in each] for each in lines))
        for tone, half in ((INK, width / 2), (colour, width / 2 - 0.04)):
            self.stroke(tone, 2 * half, *([*pair] for each in lines for pair in pairwise(each)))
            for x, y in (point for each in lines for point in each):
                self.disc(tone, x, y, half)
        self.barriers[kind] += lines

    def door(self, ends: Box, state: str = "closed") -> None:
        """Only its threshold is painted."""
        self.stroke("#4a4338", 0.28, line(*ends))
        super().door(ends, state)

    def _finished(self) -> Image.Image:
        picture = self.image.reduce(2)
        grime = Image.blend(self._noise(0.6, picture.size), self._noise(3, picture.size), 0.35)
        grime = Image.blend(grime, self._noise(20, picture.size), 0.25).point(lambda shade: 165 + shade / 2)
        return ImageChops.multiply(picture, grime.convert("RGB"))
