"""What a game must supply for export and import."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from archives.tables import Row, Table
from campaigns.engine import Act
from campaigns.games import GamePart, Games
from characters.models import Character

Rule = Callable[[Any, Row], Row | None]  # takes the game's figure; None leaves the row out


class ArchivesGame(GamePart):
    @property
    @abstractmethod
    def character_rows(self) -> Mapping[Table, Rule]:
        """What a player may know of each row of a character. A model that is not listed stays behind."""

    @abstractmethod
    def settle_in(self, act: Act, character: Character, later_by: int) -> None:
        """Make an imported character whole, in a campaign whose clock is that many seconds ahead."""


GAMES = Games[ArchivesGame]()
