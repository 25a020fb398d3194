"""What a game must supply for a fight in the API. It stands apart, as the API loads on demand."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from campaigns.api.deeds import Deed
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.games import GamePart, Games
from campaigns.viewer import Viewer
from characters.game import GameFigure
from characters.selectors import Card
from scenes.sight.view import View


class Weapon(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def gear(self) -> Any:
        """Its `name` is shown."""

    @property
    def in_hand(self) -> bool: ...

    @property
    def rounds(self) -> int | None: ...


GameWeapon = TypeVar("GameWeapon", bound=Weapon)


class AttackApi(GamePart, Generic[GameFigure, GameWeapon]):
    @abstractmethod
    def weapons(self, figure: GameFigure) -> list[GameWeapon]: ...

    @abstractmethod
    def attack(
        self, viewer: Viewer, figure: GameFigure, weapon: GameWeapon, cards: list[Card], view: View | None
    ) -> Deed: ...

    @abstractmethod
    def reloads(self, figure: GameFigure, weapon: GameWeapon) -> dict[str, Callable[[Intent], Done[Any]]]:
        """By the id of the stack that would go in, the usual choice first."""

    @abstractmethod
    def treat(self, viewer: Viewer, figure: GameFigure, cards: list[Card]) -> Deed:
        """Medicine with no item. Its form has a `target`."""

    def sheet(self, viewer: Viewer, figure: GameFigure) -> dict[str, Any]:
        """This game's own fields of `ArmedSheet`."""
        return {}

    def questions(self, viewer: Viewer) -> dict[str, Any]:
        """This game's own fields of `Questions`."""
        return {}


ATTACKS = Games[AttackApi[Any, Any]]()
