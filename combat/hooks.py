"""What a game may add to a fight, as `combat.<game>.hooks.HOOKS`."""

from functools import cache
from typing import Any

from campaigns.engine import Act
from campaigns.games import game_modules
from campaigns.viewer import Viewer
from characters.figure import Figure
from combat.grid.board import Board
from combat.order import Order, Seat


class FightHooks:
    def scene(
        self, viewer: Viewer, present: list[Figure], order: Order | None, board: Board | None
    ) -> dict[str, Any]:
        """Context for the table. `questions` and `grid_marks` name templates for above and on the grid.

        `ending_rolls` offers the GM to type the dice that ending the turn or the fight may roll.
        """
        return {}

    def settle(self, act: Act, order: Order, ending: Seat | None) -> None:
        """Close what must not outlast this seat's turn, or with None the fight. Use the order's figures."""

    def release(self, seat: Seat) -> None:
        """End what holds only in a fight, for one who leaves it or sees it end."""


@cache
def hooks_for(system: str) -> FightHooks:
    module = game_modules("combat", "hooks").get(system)
    return module.HOOKS if module else FightHooks()
