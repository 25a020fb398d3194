"""How the shared code of an app reaches a game.

Each app declares in its `game.py` what a game must supply. Each game subclasses that in
`<app>/<game>/game.py`, and the app's `apps.py` registers an instance.
"""

from abc import ABC, abstractmethod
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Literal, TypeVar

from campaigns.registry import Keyed
from rules.games import GAMES


class GamePart(ABC):
    """One game's part of one app. A plain class attribute answers an abstract property."""

    @property
    @abstractmethod
    def system(self) -> str:
        """The game's name in `rules.games`."""


Part = TypeVar("Part", bound=GamePart)


class Games(Keyed[Part]):
    def __init__(self, *parts: Part) -> None:
        super().__init__(lambda part: part.system)
        self.add(*parts)


def discover(app: str, module: Literal["models", "admin", "urls"]) -> dict[str, ModuleType]:
    """Import that module of each game that has it: these three go by name, as they do for a Django app."""
    return {
        system: import_module(f"{app}.{system}.{module}")
        for system in GAMES
        if find_spec(f"{app}.{system}") and find_spec(f"{app}.{system}.{module}")
    }
