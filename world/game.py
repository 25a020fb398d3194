"""What a game must supply for the map, travel, encounters, trade and quests."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from django import forms

from campaigns.engine import Act
from campaigns.games import GamePart, Games
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.game import GameFigure
from inventory.models import CatalogueRow, Item
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.encounters import Encounter
from rules.trade import Piece
from world.models import Place
from world.models.travel import EncounterRow, Vehicle

Creature = TypeVar("Creature", bound=CatalogueRow)  # a row of the game's bestiary


class Hazard:
    """A kind of place that remembers the answers to one of its game's dialogs. Subclass `HazardForm`."""

    type: ClassVar[str]  # stored in the place's `hazard`
    title: ClassVar[Text]
    route: ClassVar[str]  # of that dialog, which takes the answers as its query
    field_title: ClassVar[Text]  # of a scene that is strewn with it

    @classmethod
    def answers_of(cls, place: Place) -> dict[str, Any]:
        return place.hazard["answers"]

    @classmethod
    def on_cells(cls, place: Place) -> Spec:
        """As the spec of a hazard in a scene."""
        raise NotImplementedError


class Growth(ABC, Generic[GameFigure]):
    """A quest's rewards that only one game has. `growth` holds the answers to `fields`."""

    @abstractmethod
    def fields(self) -> dict[str, forms.Field]: ...

    @abstractmethod
    def describe(self, growth: dict[str, Any]) -> list[Text]: ...

    @abstractmethod
    def pay(self, act: Act, figure: GameFigure, growth: dict[str, Any]) -> None: ...


class WorldGame(GamePart, Generic[GameFigure, Creature]):
    hazards: Sequence[type[Hazard]] = ()
    growth: Growth[GameFigure] | None = None

    @property
    @abstractmethod
    def vehicles(self) -> type[Vehicle]: ...

    @property
    @abstractmethod
    def encounters(self) -> type[EncounterRow]: ...

    @abstractmethod
    def roll_kind(self, dice: Dice) -> tuple[Encounter, Spec | None]:
        """What is met, with its row of `encounters` where the roll names one."""

    @abstractmethod
    def kind_weights(self) -> Counter[Encounter]:
        """How often `roll_kind` gives each."""

    @abstractmethod
    def threat_of(self, creature: Creature) -> int: ...

    @abstractmethod
    def is_person(self, creature: Creature) -> bool: ...

    @abstractmethod
    def lay_out(self, act: Act, body: GameFigure, threat: int) -> None:
        """Make the loot of a body found on the way."""

    @abstractmethod
    def price_modifier(self, figure: GameFigure) -> int: ...

    @abstractmethod
    def pieces(self, viewer: Viewer, item: Item) -> list[Piece]:
        """The thing itself, then whatever is loaded into it or fitted to it."""


GAMES = Games[WorldGame[Any, Any]]()


def game_of(viewer: Viewer) -> WorldGame[Any, Any]:
    return GAMES[viewer.campaign.system]
