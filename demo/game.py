"""What a game must supply for the demo."""

from abc import abstractmethod

from campaigns.games import GamePart
from demo.cast import Cast


class DemoGame(GamePart):
    @property
    @abstractmethod
    def slug(self) -> str: ...

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def build(self, cast: Cast) -> None:
        """Fill a new campaign, through the real actions."""
