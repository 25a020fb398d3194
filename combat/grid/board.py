"""A fight's grid: whole, and as one viewer knows it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Self

from campaigns.engine import Act
from campaigns.memory import rows_of
from campaigns.models import Campaign
from campaigns.viewer import Viewer
from combat.grid.models import Grid, Layer, Paint, Token
from combat.order import Order, Seat, running_fight
from rules.grid import Cell, Gait, Ground, distance
from scenes.models import Side


@dataclass(frozen=True)
class Sight:
    """What a viewer knows. Whatever is offered or refused is worked out from this, and so betrays nothing."""

    ground: Ground
    unknown: frozenset[Cell]
    cells: Mapping[str, Cell]  # by character
    standing: frozenset[Cell]  # the fallen can be stepped over

    @property
    def impassable(self) -> frozenset[Cell]:
        return self.standing | self.unknown

    def reachable(self, character_id: str, gait: Gait) -> dict[Cell, int]:
        return self.ground.reachable(self.cells[character_id], gait.cells, self.impassable, gait.diagonal)

    def between(self, one: str, other: str) -> int | None:
        seen = one in self.cells and other in self.cells
        return distance(self.cells[one], self.cells[other]) if seen else None

    def has_line(self, one: str, other: str) -> bool:
        seen = one in self.cells and other in self.cells
        return seen and self.ground.in_sight(self.cells[one], self.cells[other])

    def caught(self, centre: Cell, radius: int) -> dict[str, int]:
        """The characters in a blast, and how far from its centre."""
        area = self.ground.blast(centre, radius)
        return {pk: area[cell] for pk, cell in self.cells.items() if cell in area}


class Board:
    def __init__(self, order: Order, grid: Grid) -> None:
        self.order, self.grid = order, grid
        self.layers = {layer.paint: layer for layer in rows_of(Layer, grid_id=grid.pk).all()}
        self.painted = {paint: layer.cells for paint, layer in self.layers.items()}
        characters = {seat.combatant.pk: seat.figure.pk for seat in order.seats}
        self.tokens = {
            characters[token.combatant_id]: token
            for token in rows_of(Token, grid_id=grid.pk).all()
            if token.combatant_id in characters  # a page may be read while somebody joins
        }

    @classmethod
    def of(cls, order: Order | None) -> Self | None:
        grid = order and rows_of(Grid, fight_id=order.fight.pk).first()
        return cls(order, grid) if order and grid else None

    @property
    def fog(self) -> frozenset[Cell]:
        return self.painted[Paint.FOG]

    @property
    def placed(self) -> list[tuple[Seat, Token]]:
        return [(s, self.tokens[s.figure.pk]) for s in self.order.seats if s.figure.pk in self.tokens]

    def whole(self) -> Sight:
        return self._sight(frozenset(), self.placed)

    def public(self, user_id: int | None = None) -> Sight:
        """A player always knows where their own character is."""
        seen = [
            (seat, token)
            for seat, token in self.placed
            if not seat.hidden
            and (token.cell not in self.fog or (user_id and seat.figure.character.owner_id == user_id))
        ]
        return self._sight(self.fog, seen)

    def seen_by(self, viewer: Viewer) -> Sight:
        return self.whole() if viewer.is_gm else self.public(viewer.user.pk)

    def _sight(self, unknown: frozenset[Cell], seen: list[tuple[Seat, Token]]) -> Sight:
        return Sight(
            Ground(self.grid.width, self.grid.height, self.painted[Paint.WALLS] - unknown),
            unknown,
            {seat.figure.pk: token.cell for seat, token in seen},
            frozenset(token.cell for seat, token in seen if not seat.figure.is_down),
        )

    def cover(self, paint: str, cells: Iterable[Cell]) -> None:
        layer = self.layers[paint]
        before = layer.rows
        layer.cover(cells)
        self.painted[paint] = layer.cells
        if layer.rows != before:
            layer.save()

    def expose(self, character_id: str) -> None:
        """Whoever comes into view does so out of the fog."""
        if token := self.tokens.get(character_id):
            self.cover(Paint.FOG, self.fog - {token.cell})
            if token.fogged:
                token.fogged = False
                token.save()

    def find_room(self) -> None:
        """Put those who have no cell on a free one: the party on the left, NPCs on the right."""
        width, height, walls = self.grid.width, self.grid.height, self.painted[Paint.WALLS]
        for seat in self.order.seats:
            token = self.tokens.get(seat.figure.pk) or Token(
                grid=self.grid, combatant=seat.combatant, x=width
            )
            if token.x < width and token.y < height:
                continue
            # A gap left for a hidden token would give it away.
            taken = set((self.whole() if seat.hidden else self.public()).cells.values())
            side = min(width // 4, 5) * (-1, 1, 0)[seat.combatant.side]
            home = (width // 2 + side, height // (5 if seat.combatant.side == Side.RIVALS else 2))
            token.x, token.y = min(
                product(range(width), range(height)),
                key=lambda c: (c in walls or c in taken, c in self.fog, distance(c, home), c[0] != home[0]),
            )
            token.save()
            self.tokens[seat.figure.pk] = token


def _board_under(campaign: Campaign, character_id: str) -> Board | None:
    fight = running_fight(campaign.pk)
    board = Board.of(Order.whole(campaign)) if fight and rows_of(Grid, fight_id=fight.pk) else None
    return board if board and character_id in board.tokens else None


def sight_of(viewer: Viewer, character_id: str) -> Sight | None:
    """What the viewer knows of the grid that this character stands on, if it does."""
    board = _board_under(viewer.campaign, character_id)
    return board.seen_by(viewer) if board else None


def board_for(act: Act, character_id: str) -> Board | None:
    """The grid under a character, to measure on."""
    return _board_under(act.campaign, character_id)
