"""What a game must supply for its scenes."""

from abc import abstractmethod

from campaigns.games import GamePart, Games
from scenes.pictures.look import Look


class ScenesGame(GamePart):
    @property
    @abstractmethod
    def look(self) -> Look: ...


GAMES = Games[ScenesGame]()
