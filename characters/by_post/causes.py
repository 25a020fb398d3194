"""A roll that the game itself asks for, from an app above this one."""

from abc import ABC, abstractmethod

from campaigns.engine import Act
from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.figure import Figure
from characters.models import RollCall


class Cause(ABC):
    @abstractmethod
    def of(self, viewer: Viewer, call: RollCall) -> Text | None:
        """What the roll is for, if this is what asked for it."""

    @abstractmethod
    def roll(self, act: Act, figure: Figure, call: RollCall) -> None:
        """Roll it, see to what follows, and delete the call."""


CAUSES = Registry[Cause]()
