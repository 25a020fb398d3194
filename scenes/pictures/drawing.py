"""Drawing the ground of a scene that has no picture."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from rules.grid import Cell
from rules.scenes.geometry import UNIT
from rules.scenes.plan import Barrier
from scenes.pictures.look import Look
from scenes.pictures.traces import STEP, Dot

CELL_PIXELS = 64
REPEAT = 12  # cells, after which the floor repeats
_RADII = {Barrier.WALL: (31, 22), Barrier.WINDOW: (21, 13), Barrier.LOW: (22, 14)}  # of its edge and its top
_SHARPER = [min(max(3 * (shade - 128) + 128, 0), 255) for shade in range(256)]


def _clouds(chance: Random, grains: int, side: int) -> Image.Image:
    """They join up at the edges."""
    seed = Image.frombytes("L", (grains, grains), chance.randbytes(grains**2))
    nine = Image.new("L", (3 * grains,) * 2)
    for x, y in product((0, grains, 2 * grains), repeat=2):
        nine.paste(seed, (x, y))
    return nine.resize((side, side), Image.Resampling.BICUBIC, (grains, grains, 2 * grains, 2 * grains))


@lru_cache(maxsize=8)
def _floor(look: Look) -> Image.Image:
    """The same indoors and out: to tell them apart would betray walls that nobody has seen."""
    chance, side = Random(0), REPEAT * CELL_PIXELS
    length, breadth = (int(cells * CELL_PIXELS) for cells in look.board)
    boards, joints = Image.new("L", (side, side)), Image.new("L", (side, side))
    for top in range(0, side, breadth):
        shift = chance.randrange(length // CELL_PIXELS) * CELL_PIXELS if length > breadth else 0
        shades = [chance.randrange(256) for _board in range(side // length)]
        for number, left in enumerate(range(-shift, side, length)):
            box = (left, top, left + length, top + breadth)
            boards.paste(shades[number % len(shades)], box)
            ImageDraw.Draw(joints).rectangle(box, outline=190)
    shade = boards
    for grains, share in ((6, 0.6), (20, 0.3), (70, 0.16), (256, 0.1)):
        shade = Image.blend(shade, _clouds(chance, grains, side), share)
    floor = ImageOps.colorize(shade, *look.floor)
    floor.paste(look.joint, mask=joints)
    pen = ImageDraw.Draw(floor)
    for _speck in range(5 * REPEAT**2):
        x, y = chance.randrange(side - 4), chance.randrange(side - 4)
        pen.ellipse((x, y, x + chance.randint(1, 3), y + chance.randint(1, 2)), chance.choice(look.specks))
    return floor


def _paved(look: Look, corner: Cell, cells: Cell, scale: int) -> Image.Image:
    ground = Image.new("RGB", (cells[0] * scale, cells[1] * scale))
    floor = _floor(look).resize((REPEAT * scale,) * 2)
    for x, y in product(
        *(range(-(start % REPEAT), size, REPEAT) for start, size in zip(corner, cells, strict=True))
    ):
        ground.paste(floor, (x * scale, y * scale))
    return ground


def draw(
    look: Look, dots: Iterable[Dot], corner: Cell, cells: Cell, scale: int = CELL_PIXELS
) -> tuple[Image.Image, Image.Image]:
    """So many cells from this corner, at `scale` pixels each; and where in the picture there are walls."""
    ground = _paved(look, corner, cells, scale)
    margin = scale // 2
    by_kind = {kind: set[Cell]() for kind in Barrier}
    for kind, x, y in dots:
        is_gap = kind == Barrier.LOW and any(
            at % STEP == STEP // 2 and at // STEP % 4 in (0, 3) for at in (x, y)
        )
        if not is_gap:  # a low wall is a row of blocks
            by_kind[Barrier(kind)].add((x - corner[0] * UNIT, y - corner[1] * UNIT))
    inside = (margin, margin, margin + ground.width, margin + ground.height)

    def stamped(kind: Barrier, radius: int) -> Image.Image:
        """Drawn twice the size, and blurred by one step, so that the dots make a smooth line."""
        stamps = Image.new("L", (2 * (ground.width + 2 * margin), 2 * (ground.height + 2 * margin)))
        pen, zoom = ImageDraw.Draw(stamps), 2 * scale / UNIT
        half = max(round(radius * zoom), 1)
        for x, y in by_kind[kind]:
            cx, cy = round(x * zoom) + 2 * margin, round(y * zoom) + 2 * margin
            pen.ellipse((cx - half, cy - half, cx + half - 1, cy + half - 1), 255)
        merged = stamps.reduce(2).filter(ImageFilter.BoxBlur(max(scale * STEP / UNIT - 1, 0) / 2))
        return merged.point(_SHARPER) if scale > UNIT // STEP else merged

    cover = Image.new("L", ground.size)
    edges = {kind: stamped(kind, _RADII[kind][0]) for kind in reversed(Barrier) if by_kind[kind]}
    for edge in edges.values():
        ground.paste(look.shadow, mask=edge.filter(ImageFilter.GaussianBlur(scale / 7)).crop(inside))
    tops = {Barrier.WALL: look.wall, Barrier.WINDOW: look.glass, Barrier.LOW: look.low_wall}
    for kind, edge in edges.items():
        ground.paste(look.wall_edge, mask=edge.crop(inside))
        ground.paste(tops[kind], mask=stamped(kind, _RADII[kind][1]).crop(inside))
        cover = ImageChops.lighter(cover, edge.crop(inside))
    return ground, cover


def reach(*, with_shadow: bool) -> int:
    """How far from a dot the picture changes."""
    return UNIT // 2 if with_shadow else _RADII[Barrier.WALL][0]
