"""A `View` as `scenes/board/board.html` draws it. Lengths are in cells."""

import re
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from math import atan2, degrees, hypot
from typing import NamedTuple

from campaigns.pages.addresses import url
from campaigns.pictures.selectors import face_url
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.selectors import Card, cards_among
from rules.grid import Cell
from rules.scenes.areas import Area, cells_of, holds, rows_of
from rules.scenes.geometry import UNIT, Segment, cell_at, in_cells
from rules.scenes.light import Daylight
from rules.scenes.plan import Barrier, Plan
from scenes.pictures.overviews import overview_version
from scenes.pictures.tiles import Tiles, tiles_for
from scenes.sight.stage import Lamp, Mark, Piece
from scenes.sight.view import View

_RUN = re.compile("1+")


class DrawnToken(NamedTuple):
    card: Card
    cell: Cell
    side: int
    current: bool
    veiled: bool  # concealed or a phantom; only the GM is told
    face: str  # the address of its portrait or silhouette

    @property
    def tag(self) -> str:
        """What tells it from others with the same portrait: "2" for Bandit 2."""
        last = self.card.name.rpartition(" ")[2]
        return last if self.card.is_npc and (last.isdigit() or len(last) == 1) else ""

    @property
    def initials(self) -> str:
        """What tells unpictured friends apart: "Ga" for Galka. A foe is known by its silhouette and tag."""
        if self.card.picture or self.side:
            return ""
        first, *rest = self.card.name.split() or [""]
        return first[:1] + (rest[-1][: 2 if rest[-1].isdigit() else 1] if rest else first[1:2])

    @property
    def percent(self) -> int | None:
        health, most = self.card.health, self.card.max_health
        return None if health is None or not most else min(max(100 * health // most, 0), 100)


class DrawnDoor(NamedTuple):
    id: str
    ends: str
    frame: str  # an SVG transform that puts its hinge at the origin, and its leaf along x
    length: str
    open: bool
    locked: bool
    secret: bool


class DrawnMark(NamedTuple):
    id: str
    kind: str
    area: str  # empty for one cell
    cell: Cell
    label: Text
    public: bool


@dataclass(frozen=True)
class Drawing:
    scene_id: str
    name: str
    width: int
    height: int
    daylight: Daylight
    for_gm: bool
    tile_url: str  # to be followed by `at` and `v`
    tiles: Tiles
    overview_url: str
    walls_url: str
    visible: str
    lit: str
    glows: str  # x, y, radius and colour of each light whose source is in sight
    shown: str  # by the brush
    hidden: str
    tokens: list[DrawnToken]
    doors: list[DrawnDoor]
    lamps: list[tuple[Lamp, str]]
    marks: list[DrawnMark]

    @property
    def tile_list(self) -> str:
        return " ".join(f"{column},{row},{version}" for column, row, version in self.tiles)

    def tiles_in(self, window: str) -> list[tuple[int, int, str]]:
        left, top, width, height = map(float, window.split())
        return [
            t for t in self.tiles if left - 4 < t[0] * 4 < left + width and top - 4 < t[1] * 4 < top + height
        ]


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 2):g}" for value in values)


@lru_cache(maxsize=256)
def outline(area: Area) -> str:
    """An SVG path that fills these cells, with a rectangle for each run along a row."""
    runs = ((y, run) for y, row in rows_of(area) for run in _RUN.finditer(f"{row:b}"[::-1]))
    return "".join(f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z" for y, run in runs)


@lru_cache(maxsize=16)
def wall_paths(plan: Plan) -> dict[Barrier, str]:
    """Every wall, so for the GM alone."""
    return {
        kind: "".join(
            f"M{_numbers(*in_cells(ends))}" for ends, its, door in plan.pieces if its is kind and not door
        )
        for kind in Barrier
    }


@lru_cache(maxsize=64)
def walls_version(plan: Plan) -> str:
    return blake2b(repr(wall_paths(plan)).encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=4096)
def _door(key: str, segment: Segment, is_open: bool, locked: bool, secret: bool) -> DrawnDoor:
    ax, ay, bx, by = in_cells(segment)
    frame = f"translate({_numbers(ax, ay)}) rotate({_numbers(degrees(atan2(by - ay, bx - ax)))})"
    length = _numbers(hypot(bx - ax, by - ay))
    return DrawnDoor(key, _numbers(ax, ay, bx, by), frame, length, is_open, locked, secret)


def _doors(view: View) -> list[DrawnDoor]:
    segments, states, for_gm = view.stage.terrain.plan.doors, view.stage.doors, view.eyes is None
    return [
        _door(key, segments[key], is_open, for_gm and states[key].locked, for_gm and states[key].secret)
        for key, is_open in view.doors.items()
    ]


def _mark(mark: Mark) -> DrawnMark:
    cells = cells_of(mark.cells)
    middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    centre = min(cells, key=lambda cell: hypot(cell[0] - middle[0], cell[1] - middle[1]))
    return DrawnMark(
        mark.id, mark.kind, outline(mark.cells) if cells[1:] else "", centre, mark.label, mark.public
    )


def _is_veiled(piece: Piece) -> bool:
    return piece.concealed or bool(piece.phantom_of)


def _tokens(viewer: Viewer, view: View, current: str) -> list[DrawnToken]:
    """The last lies on top."""
    pieces = ((card, view.pieces[card.id]) for card in cards_among(viewer, view.pieces))
    tokens = [
        DrawnToken(
            card,
            piece.cell,
            piece.side,
            card.id == current,
            view.eyes is None and _is_veiled(piece),
            face_url(viewer.campaign.slug, card.picture, card.silhouette),
        )
        for card, piece in pieces
    ]
    return sorted(tokens, key=lambda token: (not token.card.down, token.card.id))


def _glows(view: View) -> str:
    lamps = (lamp for lamp in view.stage.lamps if lamp.lit and holds(view.visible, cell_at(lamp.point)))
    fixed = [(lamp.point[0] / UNIT, lamp.point[1] / UNIT, lamp.radius, lamp.colour) for lamp in lamps]
    bearers = (piece for piece in view.pieces.values() if piece.light and not _is_veiled(piece))
    carried = [(piece.cell[0] + 0.5, piece.cell[1] + 0.5, piece.light, "") for piece in bearers]
    return ",".join(f"{_numbers(x, y, radius)} {colour}" for x, y, radius, colour in fixed + carried)


def drawing_of(viewer: Viewer, view: View, tile_url: str = "", current: str = "") -> Drawing:
    """Of a scene with a grid. `current` is the character whose turn it is."""
    stage, slug, for_gm = view.stage, viewer.campaign.slug, view.eyes is None
    scene, plan = stage.scene, stage.terrain.plan
    tile_url = tile_url or url("scene-tile", slug, scene.id)
    overview = f"{url('scene-overview', slug, scene.id)}?v={overview_version(view)}" if for_gm else ""
    return Drawing(
        scene_id=scene.id,
        name=scene.name,
        width=plan.size[0],
        height=plan.size[1],
        daylight=scene.daylight,
        for_gm=for_gm,
        tile_url=tile_url + ("&" if "?" in tile_url else "?"),
        tiles=tiles_for(view),
        overview_url=overview,
        walls_url=f"{url('scene-walls', slug)}?scene={scene.id}&v={walls_version(plan)}" if for_gm else "",
        visible="" if for_gm else outline(view.visible),
        lit="" if scene.daylight == Daylight.DAY else outline(stage.lit & view.visible),
        glows="" if scene.daylight == Daylight.DAY else _glows(view),
        shown=outline(stage.shown & plan.whole) if for_gm else "",
        hidden=outline(stage.hidden & plan.whole) if for_gm else "",
        tokens=_tokens(viewer, view, current),
        doors=_doors(view),
        lamps=[(lamp, _numbers(*(at / UNIT for at in lamp.point))) for lamp in stage.lamps if for_gm],
        marks=[_mark(mark) for mark in view.marks if mark.cells],
    )
