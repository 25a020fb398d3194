"""What a game must supply for play from a chat. It builds on the API's parts, and loads with the bot."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple

from campaigns.games import GamePart
from campaigns.viewer import Viewer
from characters.api.game import SheetApi
from characters.game import GameFigure
from chat.models import Button
from chat.playing.notes import Answer, Note
from combat.api.game import AttackApi, GameWeapon
from combat.order import Order


class Way(NamedTuple):
    """One way to attack with a weapon."""

    options: dict[str, Any]  # as the API takes them
    label: str  # empty for the only one
    reach: int  # in cells; 0 for any


class ChatGame(GamePart, Generic[GameFigure, GameWeapon]):
    @property
    @abstractmethod
    def sheets(self) -> SheetApi[GameFigure]: ...

    @property
    @abstractmethod
    def attacks(self) -> AttackApi[GameFigure, GameWeapon]: ...

    @property
    @abstractmethod
    def deeds(self) -> Mapping[str, Callable[..., Answer]]:
        """What its own buttons do. Each takes an `Asking` and the button's arguments."""

    @abstractmethod
    def ways(self, weapon: GameWeapon) -> list[Way]:
        """The usual one first; none for a weapon that is aimed at a place."""

    @abstractmethod
    def reloads(self, figure: GameFigure, weapon: GameWeapon) -> list[Button]: ...

    def questions(self, viewer: Viewer, order: Order) -> Iterable[Note]:
        """What a fight asks of this person outside their turn. Each names itself in `awaits`."""
        return ()
