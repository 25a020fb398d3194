"""What a game must supply for a fight."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from django import forms

from campaigns.engine import Act
from campaigns.games import GamePart, Games
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.game import GameFigure
from combat.order import Order, Seat
from combat.throwing.flight import Flight, Prospect
from inventory.models import Carrying, CatalogueRow, Item
from inventory.models.catalogue import Spec
from rules.forecast import Snapshot
from rules.grid import Cell
from scenes.sight.view import View


class CombatGame(GamePart, Generic[GameFigure]):
    @property
    @abstractmethod
    def kinds(self) -> Sequence[str]:
        """Of its own actions in a fight, for the journal's filter."""

    @property
    @abstractmethod
    def bestiary(self) -> type[CatalogueRow]: ...

    @property
    @abstractmethod
    def numbers(self) -> type[forms.Form]:
        """The fields that describe an NPC who is in no bestiary."""

    @abstractmethod
    def creature(self, numbers: dict[str, Any]) -> Spec:
        """The answers to those fields, shaped as a row of the bestiary."""

    @abstractmethod
    def spawn(self, act: Act, creature: Spec, *, hidden: bool) -> GameFigure: ...

    @abstractmethod
    def actor_context(self, viewer: Viewer, figure: GameFigure) -> dict[str, Any]:
        """For `<game>/fight/facts.html` and `buttons.html`."""

    @abstractmethod
    def snapshots(self, figures: Sequence[GameFigure]) -> Sequence[Snapshot]:
        """Frozen for a forecast."""

    def throwable(self, figure: GameFigure) -> list[Item]:
        return [item for item in figure.items if not item.natural and item.place != Carrying.WORN]

    @abstractmethod
    def prospect(
        self, viewer: Viewer, figure: GameFigure, item: Item, view: View, cell: Cell
    ) -> Prospect: ...

    @abstractmethod
    def hurl(self, act: Act, figure: GameFigure, item: Item, flight: Flight) -> Cell | None:
        """Charge the turn, roll, and hurt whoever it hits. Returns where it lies; None if it is used up."""

    def scene(
        self, viewer: Viewer, present: list[Figure], order: Order | None, view: View | None
    ) -> dict[str, Any]:
        """Context for the table. `questions` and `grid_marks` name templates for above and on the grid.

        `ending_rolls` offers the GM to type the dice that ending the turn or the fight may roll.
        """
        return {}

    def settle(self, act: Act, order: Order, ending: Seat | None) -> None:
        """Close what must not outlast this seat's turn, or with None the fight. Use the order's figures."""

    def release(self, seat: Seat) -> None:
        """End what holds only in a fight, for one who leaves it or sees it end."""


GAMES = Games[CombatGame[Any]]()


def game_of(viewer: Viewer) -> CombatGame[Any]:
    return GAMES[viewer.campaign.system]
