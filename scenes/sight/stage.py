"""One scene at one moment, whole. It never changes, so all who look at it can share it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import or_
from typing import Self

from campaigns.words import Text
from rules.grid import Cell
from rules.scenes.areas import Area, around, bit, holds
from rules.scenes.geometry import Point
from rules.scenes.light import Daylight, visible
from rules.scenes.terrain import Terrain


def joined(areas: Iterable[Area]) -> Area:
    return reduce(or_, areas, 0)


@dataclass(frozen=True)
class Piece:
    """A character in a scene."""

    id: str  # the character's
    cell: Cell
    owner_id: int | None = None
    in_party: bool = True  # its eyes are a player's, or the party's
    side: int = 0
    concealed: bool = False  # by the GM, even in plain sight
    phantom_of: frozenset[str] = frozenset()
    met: bool = True
    spotted: bool = False  # everyone in the scene sees it, whatever the light and the walls
    down: bool = False
    dead: bool = False
    light: int = 0  # the radius of what it carries
    unlit_sight: int = 0


@dataclass(frozen=True)
class DoorState:
    open: bool
    locked: bool
    secret: bool


@dataclass(frozen=True)
class Lamp:
    id: str
    point: Point
    radius: int
    colour: str
    lit: bool


@dataclass(frozen=True)
class Mark:
    """Anything else that lies on cells: an exit, a pin, a find, a hazard."""

    id: str
    kind: str
    cells: Area
    label: Text
    public: bool  # the players see it, on ground that they know
    note: Text = ""  # for the GM
    hazard: bool = False  # whoever knows of it goes round


@dataclass(frozen=True)
class Memory:
    """What one character has seen here."""

    cells: Area = 0
    doors: Mapping[str, tuple[int, bool]] = field(default_factory=dict)  # when it last saw each, and open


@dataclass(frozen=True)
class SceneFacts:
    """What of a scene's own row bears on play."""

    id: str
    campaign_id: int
    name: str
    has_grid: bool
    daylight: Daylight
    line_of_sight: bool
    picture_id: str | None
    ground_id: str | None
    text: str  # empty until the GM has shown it
    paused: bool
    number: int  # the latest scene to be entered has the highest


@dataclass(frozen=True, eq=False)
class Stage:
    scene: SceneFacts
    terrain: Terrain
    sight: int  # in cells
    pieces: Mapping[str, Piece]
    doors: Mapping[str, DoorState]
    lamps: tuple[Lamp, ...]
    marks: tuple[Mark, ...]
    shown: Area  # by the GM's brush
    hidden: Area
    memories: Mapping[str, Memory]

    def with_piece(self, piece: Piece) -> Self:
        return replace(self, pieces={**self.pieces, piece.id: piece})

    @cached_property
    def party(self) -> tuple[str, ...]:
        return tuple(piece.id for piece in self.pieces.values() if piece.in_party)

    @cached_property
    def lit(self) -> Area:
        """A phantom sheds no light, and nor does one whom the GM conceals: it would give them away."""
        if self.scene.daylight == Daylight.DAY:
            return self.terrain.plan.whole
        fixed = (self.terrain.lit_from(lamp.point, lamp.radius) for lamp in self.lamps if lamp.lit)
        bearers = (p for p in self.pieces.values() if p.light and not (p.concealed or p.phantom_of))
        return joined(fixed) | joined(self._light_of(piece) for piece in bearers)

    def _light_of(self, piece: Piece) -> Area:
        if piece.in_party and piece.light <= self.sight:  # its sight is worked out anyway
            return self.terrain.seen_from(piece.cell, self.sight) & around(piece.cell, piece.light)
        return self.terrain.seen_from(piece.cell, piece.light)

    @cached_property
    def open_to_all(self) -> Area:
        """What anyone who looks at this scene sees, wherever they stand."""
        by_sight = self.scene.has_grid and self.scene.line_of_sight
        return (self.shown if by_sight else self.terrain.plan.whole) & self.terrain.plan.whole & ~self.hidden

    @cached_property
    def _sights(self) -> dict[str, Area]:
        return {}

    def sight_of(self, character_id: str) -> Area:
        """With its own eyes, now."""
        if character_id not in self._sights:
            piece, seen = self.pieces[character_id], 0
            if self.scene.has_grid and self.scene.line_of_sight:
                daylight, unlit = self.scene.daylight, piece.unlit_sight
                seen = visible(
                    self.terrain, piece.cell, daylight, self.lit, sight=self.sight, unlit_sight=unlit
                )
            self._sights[character_id] = seen & ~self.hidden | bit(piece.cell)
        return self._sights[character_id]

    def doors_by(self, cells: Area) -> dict[str, bool]:
        """The doors that one sees with these cells, and whether each is open."""
        beside = self.terrain.plan.beside
        return {key: door.open for key, door in self.doors.items() if not door.secret and beside(key) & cells}

    def standing_at(self, cell: Cell) -> Piece | None:
        """The fallen can be stepped over, and so can a phantom."""
        return next(
            (p for p in self.pieces.values() if p.cell == cell and not (p.down or p.phantom_of)), None
        )

    def is_lit(self, cell: Cell) -> bool:
        return holds(self.lit, cell)
