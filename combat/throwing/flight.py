"""The line of a throw, and where it ends. These are steps of actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from characters.figure import Figure
from rules.explain import Explained
from rules.grid import Cell, distance
from scenes.selectors import view_round
from scenes.sight.stage import Stage


@dataclass(frozen=True)
class Prospect:
    """A throw, before the roll."""

    percent: int
    working: Explained
    radius: int | None = None  # of its blast, if it has one


@dataclass(frozen=True)
class Flight:
    stage: Stage
    start: Cell
    aim: Cell

    @property
    def cells(self) -> int:
        return distance(self.start, self.aim)

    @property
    def struck(self) -> str | None:
        """Whoever stands where it was aimed, unless a wall stops it short."""
        piece = self.stage.standing_at(self.aim)
        return (
            piece.id if piece and self.cells and self.stage.terrain.in_sight(self.start, self.aim) else None
        )

    def landing(self, scattered: Callable[[Cell], Cell] = lambda cell: cell) -> Cell:
        """Walls stop it both on its way and as it strays, seen or not."""
        reached = self.stage.terrain.flight(self.start, self.aim)
        return self.stage.terrain.flight(reached, scattered(reached))


def flight_to(act: Act, thrower: Figure, cell: Sequence[int] | None) -> Flight | None:
    """None off a grid, where no cell is given."""
    view = view_round(act.viewer, thrower.pk)
    if (view is None) != (cell is None):
        raise Refusal(_("The grid has changed. Aim again."))
    if view is None or cell is None:
        return None
    flight = Flight(view.stage, view.pieces[thrower.pk].cell, (cell[0], cell[1]))
    if flight.aim not in view.terrain:
        raise Refusal(_("That cell is off the grid."))
    if view.stops(flight.start, flight.aim):
        act.object(_("A wall is in the way."))
    return flight
