"""A scene as somebody knows it. What is drawn, offered or refused comes from this, and betrays nothing."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rules.grid import Cell, Gait, distance
from rules.scenes.areas import Area, around, bit, cells_of, holds
from rules.scenes.geometry import squares_under
from rules.scenes.terrain import Terrain
from scenes.sight.stage import Mark, Memory, Piece, Stage, joined


@dataclass(frozen=True)
class _Barred:
    """The cells that a way must go round."""

    known: Area
    taken: frozenset[Cell]

    def __contains__(self, cell: Any) -> bool:
        return cell in self.taken or not holds(self.known, cell)


@dataclass(frozen=True, eq=False)
class View:
    stage: Stage  # whole: never send anything of it
    eyes: tuple[str, ...] | None  # the characters that it is seen through; None for the GM's
    own: frozenset[str] = frozenset()  # those of them whose phantoms it shows

    @cached_property
    def visible(self) -> Area:
        if self.eyes is None:
            return self.stage.terrain.plan.whole
        spotted = (bit(p.cell) for p in self.stage.pieces.values() if p.spotted and not p.concealed)
        return joined(map(self.stage.sight_of, self.eyes)) | self.stage.open_to_all | joined(spotted)

    @cached_property
    def _memories(self) -> list[Memory]:
        return [self.stage.memories[key] for key in self.eyes or () if key in self.stage.memories]

    @cached_property
    def known(self) -> Area:
        """Seen now or before."""
        remembered = joined(memory.cells for memory in self._memories) & self.stage.terrain.plan.whole
        return self.visible | remembered & ~self.stage.hidden

    def sees(self, piece: Piece) -> bool:
        if self.eyes is None or piece.id in self.eyes:
            return True
        if piece.concealed or (piece.phantom_of and piece.phantom_of.isdisjoint(self.own)):
            return False
        return holds(self.visible, piece.cell)

    @cached_property
    def pieces(self) -> Mapping[str, Piece]:
        return {key: piece for key, piece in self.stage.pieces.items() if self.sees(piece)}

    @cached_property
    def doors(self) -> Mapping[str, bool]:
        """Whether each is open. One that is out of sight is as it was last seen."""
        if self.eyes is None:
            return {key: door.open for key, door in self.stage.doors.items()}
        sightings = sorted((seen, key) for memory in self._memories for key, seen in memory.doors.items())
        by_known_ground = self.stage.doors_by(self.known)
        recalled = {key: is_open for (_when, is_open), key in sightings if key in by_known_ground}
        return dict(sorted((recalled | self.stage.doors_by(self.visible)).items()))

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        if self.eyes is None:
            return self.stage.marks
        known = (mark for mark in self.stage.marks if mark.public and mark.cells & self.known)
        return tuple(replace(mark, cells=mark.cells & self.known, note="") for mark in known)

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(
            self.stage.terrain.plan, frozenset(key for key, is_open in self.doors.items() if is_open)
        )

    def barred(
        self, character_id: str, *, past_friends: bool = False, goal: Cell | None = None
    ) -> Container[Cell]:
        """Also the hazards that it knows of, but for one that it stands in or makes for."""
        piece = self.pieces[character_id]
        side, ends = piece.side, bit(piece.cell) | bit(goal or piece.cell)
        feared = (mark.cells for mark in self.marks if mark.hazard and (mark.public or not piece.in_party))
        ground = self.known & ~joined(cells for cells in feared if not cells & ends)
        others = (p for p in self.pieces.values() if p.id != character_id and not p.down)
        return _Barred(ground, frozenset(p.cell for p in others if not (past_friends and p.side == side)))

    def reachable(self, character_id: str, gait: Gait) -> dict[Cell, int]:
        start = self.pieces[character_id].cell
        return self.terrain.reachable(start, gait.cells, self.barred(character_id), gait.diagonal)

    def between(self, one: str, other: str) -> int | None:
        seen = one in self.pieces and other in self.pieces
        return distance(self.pieces[one].cell, self.pieces[other].cell) if seen else None

    def has_line(self, one: str, other: str) -> bool:
        seen = one in self.pieces and other in self.pieces
        return seen and self.terrain.in_sight(self.pieces[one].cell, self.pieces[other].cell)

    def blast(self, centre: Cell, radius: int) -> dict[Cell, int]:
        """Over known ground alone, since its shape would show the walls beyond."""
        unknown = _Barred(self.known, frozenset())
        return {} if centre in unknown else self.terrain.blast(centre, radius, unknown)

    def stops(self, start: Cell, end: Cell) -> bool:
        """Whether a throw is known to meet a wall."""
        stop = self.terrain.flight(start, end)
        return stop != end and holds(self.known, stop)

    def caught(self, centre: Cell, radius: int) -> dict[str, int]:
        """The characters in a blast, and how far from its centre."""
        area = self.blast(centre, radius)
        return {key: area[piece.cell] for key, piece in self.pieces.items() if piece.cell in area}

    def looks_like(self, other: "View") -> bool:
        """But for its tiles, whether a screen that showed the other can stay as it is."""
        rebuilt = self.rebuilt_since(other) if self._looks == other._looks else None
        return rebuilt is not None and self._steps_from(rebuilt) == other._steps_from(rebuilt)

    def rebuilt_since(self, other: "View") -> set[Cell]:
        """The known cells that a new or vanished wall touches, if only from behind."""
        old, new = other.stage.terrain.plan, self.stage.terrain.plan
        changed = () if old is new else old.pieces_by(self.known) ^ new.pieces_by(self.known)
        return {cell for piece in changed for cell in squares_under(piece[0]) if holds(self.known, cell)}

    def _steps_from(self, cells: set[Cell]) -> dict[tuple[Cell, Cell], int | None]:
        pairs = ((cell, near) for cell in cells for near in cells_of(around(cell, 1) & self.known))
        return {pair: self.terrain.step_cost(*pair) for pair in pairs}

    @cached_property
    def _looks(self) -> tuple[object, ...]:
        scene, lit = replace(self.stage.scene, number=0, ground_id=None), self.stage.lit & self.visible
        standing = [(piece.id, piece.cell, piece.down) for piece in self.pieces.values()]
        return (
            scene,
            self.stage.terrain.plan.size,
            self.visible,
            self.known,
            lit,
            standing,
            self.doors,
            self.marks,
        )
