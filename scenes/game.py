"""What a game must supply for its scenes."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from campaigns.engine import Act
from campaigns.games import GamePart, Games
from inventory.models import Loot
from scenes.pictures.look import Look


class ScenesGame(GamePart):
    @property
    @abstractmethod
    def look(self) -> Look: ...

    @property
    @abstractmethod
    def checks(self) -> Mapping[str, str]:
        """For "pick" (a lock), "force" (a door) and "search", the key among a figure's `checks`."""

    @abstractmethod
    def attempt(self, act: Act, figure: Any, key: str) -> bool:
        """Roll and tell that check, at the usual difficulty."""

    @abstractmethod
    def ransack(self, act: Act, figure: Any) -> Loot:
        """What a fallen NPC has on it, unrevealed."""


GAMES = Games[ScenesGame]()
