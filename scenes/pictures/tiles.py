"""The tiles of a scene as a `View` knows it.

A `Recipe` is all that one tile is made from, and holds nothing unseen but a picture's hidden pixels.
A version is a digest of what is served, so it changes only when that does.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops

from campaigns.memory import rows_of
from campaigns.models import Upload
from campaigns.viewer import rules_in
from rules.grid import Cell
from rules.scenes.areas import Area
from rules.scenes.areas import rows_of as rows_in
from rules.scenes.geometry import UNIT
from rules.scenes.plan import Plan
from scenes.game import GAMES
from scenes.pictures import drawing, masks, traces
from scenes.pictures.cutting import TILE, webp
from scenes.pictures.grounds import Ground
from scenes.pictures.look import Look
from scenes.sight.stage import Stage
from scenes.sight.view import View

RIM = 2  # cells round a tile that bear on it: a wall's shadow falls from the first, which the second may see
_WHOLE = (masks.ALL,) * TILE**2
Rows = tuple[int, ...]  # of a tile and its rim, with a bit for each cell
Tiles = tuple[tuple[int, int, str], ...]


@dataclass(frozen=True)
class Recipe:
    source: Ground | Look
    at: Cell
    mask: tuple[masks.Probes, ...]  # cell by cell
    dots: tuple[traces.Dot, ...]


class _Patch(NamedTuple):
    """What a recipe is worked out from. A step changes it for few tiles."""

    source: Ground | Look
    plan: Plan
    at: Cell
    known: Rows
    barred: Rows
    open_doors: frozenset[str]
    secret_doors: frozenset[str]
    by_sight: bool


def digest_of(*parts: object) -> str:
    content = b"".join(part if isinstance(part, bytes) else repr(part).encode() for part in parts)
    return blake2b(content, digest_size=8).hexdigest()


def _cells(at: Cell, rim: int = 0) -> list[Cell]:
    """Row by row."""
    return [(at[0] * TILE + x, at[1] * TILE + y) for y, x in product(range(-rim, TILE + rim), repeat=2)]


def source_of(stage: Stage) -> Ground | Look:
    scene = stage.scene
    for upload in (
        rows_of(Upload, campaign_id=scene.campaign_id).among([scene.ground_id]) if scene.ground_id else ()
    ):
        return Ground(upload.file, stage.terrain.plan.size)
    return GAMES[rules_in(scene.campaign_id)[0]].look


def secret_doors_of(stage: Stage) -> frozenset[str]:
    return frozenset(key for key, door in stage.doors.items() if door.secret)


@lru_cache(maxsize=2**13)
def _doors_near(plan: Plan, at: Cell) -> frozenset[str]:
    return frozenset(door for _segment, _kind, door in plan.pieces_at(_cells(at, RIM)) if door)


class _Land(NamedTuple):
    """All that a view's tiles are worked out from. A party mostly knows the same."""

    source: Ground | Look
    plan: Plan
    known: Area
    barred: Area
    open_doors: frozenset[str]
    secret_doors: frozenset[str]
    by_sight: bool


def _land(view: View) -> _Land:
    stage = view.stage
    by_sight = view.eyes is not None and stage.scene.line_of_sight
    barred, opened = (stage.hidden, view.terrain.open_doors) if by_sight else (0, frozenset[str]())
    return _Land(
        source_of(stage), stage.terrain.plan, view.known, barred, opened, secret_doors_of(stage), by_sight
    )


def _patches(land: _Land, only: Cell | None) -> list[_Patch]:
    """Those on or next to known ground."""
    plan = land.plan

    def bands(area: Area) -> list[list[int]]:
        rows = dict(rows_in(area))
        tops = range(0, plan.size[1], TILE)
        return [[rows.get(y, 0) << RIM for y in range(top - RIM, top + TILE + RIM)] for top in tops]

    found, across = [], (1 << TILE + 2 * RIM) - 1
    for row, (known, barred) in enumerate(zip(bands(land.known), bands(land.barred), strict=True)):
        for left in range(0, plan.size[0], TILE) if any(known) else ():
            at = left // TILE, row
            if only in (None, at) and any(near := tuple(line >> left & across for line in known)):
                doors, hidden = _doors_near(plan, at), tuple(line >> left & across for line in barred)
                opened, secret = doors & land.open_doors, doors & land.secret_doors
                found.append(_Patch(land.source, plan, at, near, hidden, opened, secret, land.by_sight))
    return found


def _recipe(patch: _Patch) -> Recipe | None:
    left, top = patch.at[0] * TILE - RIM, patch.at[1] * TILE - RIM
    known, barred = (
        frozenset(
            (left + x, top + y) for y, row in enumerate(rows) for x in range(row.bit_length()) if row >> x & 1
        )
        for rows in (patch.known, patch.barred)
    )
    knowledge = masks.Knowledge(patch.plan, patch.open_doors, known, barred, patch.by_sight)
    is_drawn, by_known = isinstance(patch.source, Look), _with_neighbours(known)
    shown = {cell: knowledge.shown(cell) for cell in _cells(patch.at, int(is_drawn)) if cell in by_known}
    mask = tuple(masks.whole_specks(shown.get(cell, 0)) for cell in _cells(patch.at))
    dots = _dots(patch, shown, drawing.reach(with_shadow=any(mask))) if is_drawn else ()
    return Recipe(patch.source, patch.at, mask, dots) if dots or any(mask) else None


def _with_neighbours(cells: Iterable[Cell]) -> set[Cell]:
    across = {(x + dx, y) for x, y in cells for dx in (-1, 0, 1)}
    return {(x, y + dy) for x, y in across for dy in (-1, 0, 1)}


def _dots(patch: _Patch, shown: Mapping[Cell, masks.Probes], reach: int) -> tuple[traces.Dot, ...]:
    """The seen ones that are within `reach` of the tile."""
    left = patch.at[0] * TILE * UNIT - reach
    top = patch.at[1] * TILE * UNIT - reach
    side = TILE * UNIT + 2 * reach
    cells = _with_neighbours(cell for cell in shown if shown[cell]).intersection(_cells(patch.at, 1))
    found = {
        dot
        for cell in cells
        for dot, near, probes in traces.dots_in(patch.plan, patch.secret_doors, cell, patch.by_sight)
        if shown.get(near, 0) & probes and 0 < dot[1] - left < side and 0 < dot[2] - top < side
    }
    return tuple(sorted(found))


def _alpha(mask: tuple[masks.Probes, ...], size: Cell) -> Image.Image:
    side = masks.SIDE
    specks = Image.new("L", (TILE * side,) * 2)
    for (y, x), probes in zip(product(range(TILE), repeat=2), mask, strict=True):
        bits = probes.to_bytes(side * side // 8, "little")
        specks.paste(Image.frombytes("1", (side, side), bits, "raw", "1;R"), (x * side, y * side))
    return specks.resize(size, Image.Resampling.NEAREST)


def _picture(recipe: Recipe) -> Image.Image:
    if isinstance(recipe.source, Ground):
        ground, cover = recipe.source.tile(recipe.at), None
    else:
        ground, cover = drawing.draw(recipe.source, recipe.dots, _cells(recipe.at)[0], (TILE, TILE))
    if recipe.mask == _WHOLE:
        return ground
    alpha = _alpha(recipe.mask, ground.size)
    if cover:
        cut = ground.copy()
        cut.putalpha(ImageChops.lighter(alpha, cover))
        return cut
    cut = Image.new("RGBA", ground.size)
    cut.paste(ground, mask=alpha)
    return cut


@lru_cache(maxsize=2**11)
def _masked_version(recipe: Recipe) -> str:
    return digest_of(_picture(recipe).tobytes())


@lru_cache(maxsize=2**13)
def _version(patch: _Patch) -> str:
    """Empty for a tile of which nothing is known."""
    recipe = _recipe(patch)
    if recipe is None:
        return ""
    if isinstance(recipe.source, Look):
        return digest_of(recipe)
    checksum = recipe.source.checksum(recipe.at) if recipe.mask == _WHOLE else None
    return _masked_version(recipe) if checksum is None else digest_of(checksum)


@lru_cache(maxsize=2**13)
def _gm_version(patch: _Patch) -> str:
    """Quicker, since it need hide nothing."""
    walls = sorted(patch.plan.pieces_at(_cells(patch.at, 1))) if isinstance(patch.source, Look) else ()
    return digest_of(patch.source, patch.known, walls, walls and sorted(patch.secret_doors))


def _versions(land: _Land, for_gm: bool, only: Cell | None = None) -> Tiles:
    version_of = _gm_version if for_gm else _version
    return tuple((*patch.at, version) for patch in _patches(land, only) if (version := version_of(patch)))


_all_versions = lru_cache(maxsize=512)(_versions)


def tiles_for(view: View, only: Cell | None = None) -> Tiles:
    """The column, row and version of each tile that shows anything."""
    if not view.stage.scene.has_grid:
        return ()
    land, for_gm = _land(view), view.eyes is None
    return _versions(land, for_gm, only) if only else _all_versions(land, for_gm)


@lru_cache(maxsize=512)  # a party and its TV ask for the same ones
def _encoded(recipe: Recipe) -> bytes:
    return webp(_picture(recipe))


def tile_for(view: View, at: Cell) -> bytes | None:
    """A WebP, transparent where the ground is unknown."""
    recipes = (_recipe(patch) for patch in _patches(_land(view), at) if view.stage.scene.has_grid)
    return next((_encoded(recipe) for recipe in recipes if recipe), None)
