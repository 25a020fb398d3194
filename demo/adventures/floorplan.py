"""A painted map, whose walls and furniture are also the scene's own. Lengths are in cells."""

from functools import cached_property
from itertools import product
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from campaigns.files.uploads import Picture, encoded
from demo.scenery import Line, Plot, arc, line, room
from rules.grid import Cell
from scenes.importing.actions import set_ground

CELL = 96  # pixels while it is painted, and half as many afterwards
INK, WALL, GLASS, WOOD = "#1f1712", "#43302a", "#cfe0e2", "#8a5f3e"
Box = tuple[float, float, float, float]  # left, top, right, bottom
_SLABS = {"boards": (3, 0.25), "flags": (1, 1), "bricks": (0.5, 0.25), "tiles": (0.5, 0.5)}


def _pixels(points: Line) -> Line:
    return [(x * CELL, y * CELL) for x, y in points]


class Floorplan:
    """What is painted later lies on top."""

    def __init__(self, width: int, height: int) -> None:
        self.size, self.chance = (width, height), Random(1)
        self.image = Image.new("RGB", (width * CELL, height * CELL), INK)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.barriers: dict[str, list[Line]] = {"wall": [], "window": [], "low": []}
        self.doors: list[tuple[Box, str]] = []

    def _shade(self, colour: str, spread: int) -> tuple[int, ...]:
        shift = self.chance.randint(-spread, spread)
        return tuple(min(max(part + shift, 0), 255) for part in ImageColor.getrgb(colour))

    def floor(self, box: Box, kind: str, colour: str) -> None:
        """`kind` is "grass", "gravel" or one of `_SLABS`."""
        left, top, right, bottom = (round(side * CELL) for side in box)
        patch = Image.new("RGB", (right - left, bottom - top), colour)
        pen, about = ImageDraw.Draw(patch), self.chance.randint
        if kind in _SLABS:
            long, wide = (round(side * CELL) for side in _SLABS[kind])
            for row, y in enumerate(range(0, patch.height, wide)):
                for x in range(-(row * long * 3 // 7 % long) * (long > wide), patch.width, long):
                    is_dark = kind == "tiles" and (x // long + row) % 2
                    fill = self._shade("#6f6252" if is_dark else colour, 9)
                    pen.rectangle((x, y, x + long, y + wide), fill, tuple(part * 3 // 4 for part in fill), 2)
        else:
            for _speck in range(patch.width * patch.height // 260):
                x, y, fill = about(0, patch.width), about(0, patch.height), self._shade(colour, 20)
                if kind == "grass":
                    pen.line((x, y, x + about(-5, 5), y - about(8, 20)), fill, 3)
                else:
                    pen.ellipse((x, y, x + about(4, 11), y + about(4, 9)), fill)
        self.image.paste(patch, (left, top))

    def paint(self, colour: str, *outlines: Line) -> None:
        """Flat things, which are in nobody's way."""
        for outline in outlines:
            self.pen.polygon(_pixels(outline), colour)
            self.pen.line(_pixels(outline), f"{INK}b0", 3, "curve")

    def stroke(self, colour: str, width: float, *lines: Line) -> None:
        for each in lines:
            self.pen.line(_pixels(each), colour, round(width * CELL), "curve")

    def things(self, colour: str, *outlines: Line) -> None:
        """They cast a shadow, but can be walked past."""
        for outline in outlines:
            self.pen.polygon(_pixels([(x + 0.08, y + 0.1) for x, y in outline]), f"{INK}60")
            self.paint(colour, outline)

    def furniture(self, colour: str, *boxes: Box) -> None:
        """Each is a low wall all round: it slows a step, and gives cover."""
        for left, top, right, bottom in boxes:
            self.things(colour, room(left + 0.1, top + 0.1, right - 0.1, bottom - 0.1))
            self.stroke("#ffffff30", 0.03, room(left + 0.2, top + 0.2, right - 0.2, bottom - 0.2))
            self.barriers["low"].append(room(left, top, right, bottom))

    def chairs(self, *spots: tuple[float, float]) -> None:
        self.things(WOOD, *(arc(x, y, 0.26) for x, y in spots))

    def rug(self, colour: str, left: float, top: float, right: float, bottom: float) -> None:
        self.paint(colour, room(left, top, right, bottom))
        borders = (room(left + by, top + by, right - by, bottom - by) for by in (0.15, 0.3))
        self.stroke("#e4d7b880", 0.04, *borders)

    def stairs(self, left: float, top: float, right: float, bottom: float) -> None:
        """They go down to the top of the map."""
        steps = round((bottom - top) * 3)
        for step in range(steps):
            grey = 50 + 120 * step // steps
            tread = room(left, top + step / 3, right, top + (step + 1) / 3)
            self.paint(f"#{grey + 16:02x}{grey:02x}{grey - 20:02x}", tread)

    def trees(self, colour: str, *spots: tuple[float, float]) -> None:
        about = self.chance.uniform
        for (x, y), reach in product(spots, (0.9, 0.6, 0.3)):
            for _bough in range(round(reach * 22)):
                bough = arc(x + about(-reach, reach), y + about(-reach, reach), about(0.18, 0.36))
                self.pen.polygon(_pixels(bough), self._shade(colour, 18), f"{INK}50")

    def fence(self, *lines: Line) -> None:
        self.stroke(INK, 0.13, *lines)
        self.stroke(WOOD, 0.07, *lines)
        self.barriers["low"] += lines

    def walls(self, *lines: Line) -> None:
        self.barriers["wall"] += lines

    def windows(self, *ends: Box) -> None:
        self.barriers["window"] += [line(*each) for each in ends]

    def door(self, ends: Box, state: str = "closed") -> None:
        """`state` is open, closed, locked or secret. A secret one is painted as wall."""
        self.doors.append((ends, state))

    @cached_property
    def picture(self) -> Picture:
        """Nothing can be painted after it: a plan that is kept lets go of its megabytes of pixels."""
        picture = encoded(self._finished())
        del self.image, self.pen
        return picture

    def _finished(self) -> Image.Image:
        image = self.image.reduce(2)
        for width, colour in ((0.5, ""), (0.32, INK), (0.22, WALL)):
            mask = Image.new("L", self.image.size)
            pen = ImageDraw.Draw(mask)
            for wall in self.barriers["wall"]:
                pen.line(_pixels([*wall, wall[-2]]), 255, round(width * CELL), "curve")
            for ends in (ends for ends, state in self.doors if state != "secret"):
                pen.line(_pixels(line(*ends)), 0, CELL // 2 + 2)
            mask = mask.reduce(2)
            shadow = None if colour else mask.filter(ImageFilter.BoxBlur(CELL / 12)).point(lambda v: v * 0.6)
            image.paste(colour or INK, mask=shadow or mask)
        for window in self.barriers["window"]:
            ImageDraw.Draw(image).line([(x / 2, y / 2) for x, y in _pixels(window)], GLASS, CELL // 14)
        stains = Image.frombytes("L", self.size, Random(1).randbytes(self.size[0] * self.size[1]))
        stains = stains.point(lambda v: 225 + v * 30 // 255).resize(image.size, Image.Resampling.BICUBIC)
        return ImageChops.multiply(image, stains.convert("RGB"))

    def lay(self, plot: Plot, entrance: Cell, key: str = "") -> None:
        """`key` names the item that opens its locked doors."""
        (width, height), ground = self.size, self.picture.store()
        set_ground(
            plot.gm,
            scene_id=plot.id,
            plan={"width": width, "height": height, "ground": ground, "fittings": None, "entrance": entrance},
        )
        for kind, lines in self.barriers.items():
            if lines:
                plot.draw(kind, *lines)
        for ends, state in self.doors:
            if state == "secret":
                plot.door(*ends, secret=True)
            else:
                plot.door(*ends, state=state, key=key * (state == "locked"))
