"""What a game must supply for its characters."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from django.db.models import Q

from campaigns.engine import Act
from campaigns.engine.clock import Span, Stop
from campaigns.games import GamePart, Games
from campaigns.viewer import Viewer
from characters.briefing import Briefing
from characters.figure import Figure
from characters.models import Character
from characters.prompts import Prompt
from characters.sheet_fields import SheetField
from characters.trying import Shift
from characters.workings import Working
from inventory.models import Item
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.explain import Explained
from rules.grid import Gait

GameFigure = TypeVar("GameFigure", bound=Figure)


class CharactersGame(GamePart, Generic[GameFigure]):
    running_timers = Q()  # characters who have a timer besides their effects; see `put_off`

    @property
    @abstractmethod
    def figure(self) -> type[GameFigure]: ...

    @abstractmethod
    def sheet_context(self, viewer: Viewer, figure: GameFigure, page: str) -> dict[str, Any]:
        """For `<game>/sheet/page.html`, with that page of the pack."""

    @abstractmethod
    def sheet_fields(self, viewer: Viewer, figure: GameFigure) -> Mapping[str, SheetField]:
        """The fields that this viewer may read and edit."""

    @abstractmethod
    def workings(self, viewer: Viewer, figure: GameFigure) -> Mapping[str, Callable[[], Working]]:
        """The derived numbers that this viewer may open."""

    @abstractmethod
    def item_row(self, figure: GameFigure, item: Item) -> object:
        """The `row` of `<game>/sheet/item_menu.html`."""

    @abstractmethod
    def shifts(self, viewer: Viewer, now: GameFigure, then: GameFigure, item: Item) -> list[Shift]:
        """The numbers that differ once it has the item in use, as far as the viewer may know them."""

    @abstractmethod
    def build_of(self, viewer: Viewer, figure: GameFigure) -> object:
        """All that `shifts` reads besides the items. While its `repr` is the same, so are they."""

    @abstractmethod
    def loot_context(self, viewer: Viewer) -> dict[str, Any]:
        """For the table's panel of loot: the `bodies` to search, and whatever the game adds."""

    @abstractmethod
    def briefing(self, viewer: Viewer, creature: Spec, gear: list[Spec]) -> Briefing:
        """Of a row of the bestiary, given the catalogue's rows for what it carries."""

    @abstractmethod
    def as_creature(self, viewer: Viewer, figure: GameFigure) -> Spec:
        """The row of the bestiary that would give such a character."""

    def prompts(self, viewer: Viewer, present: list[GameFigure], last_roll_id: str | None) -> list[Prompt]:
        """What the table asks the GM to decide."""
        return []

    @property
    @abstractmethod
    def progress(self) -> str:
        """The relation to a draft's row whose `reached` is the furthest step of creation that is open."""

    @abstractmethod
    def skipped_the_steps(self, figure: GameFigure) -> bool:
        """A stored import may have a row of progress, but none of the rolls that go with it."""

    @abstractmethod
    def has_played(self, figure: GameFigure) -> bool: ...

    @abstractmethod
    def roll_asked(self, act: Act, figure: GameFigure, key: str, difficulty: str, situation: int) -> None:
        """Roll and tell one of the figure's `checks`, which the GM has asked for."""

    @abstractmethod
    def roll_initiative(self, figure: GameFigure, dice: Dice) -> Explained: ...

    @abstractmethod
    def end_turn(self, act: Act, figure: GameFigure) -> None:
        """What its own turn in a fight does to it."""

    @abstractmethod
    def set_health(self, figure: GameFigure, value: int) -> None:
        """Write it, with whatever the game keeps beside it."""

    @abstractmethod
    def hold_mind(self, figure: GameFigure) -> None:
        """Hold what the game measures of the mind to its maximum, which may have fallen."""

    def on_move(self, figure: GameFigure, gait: Gait) -> None:
        """What moving that way does to it."""

    def on_damage(self, act: Act, figure: GameFigure, amount: int) -> None:
        """Health is about to be lost, from whatever cause."""

    @abstractmethod
    def on_death(self, act: Act, figure: GameFigure) -> None:
        """The GM has confirmed its death."""

    def brake(self, act: Act, span: Span) -> Stop | None:
        """The last second of the span that everyone survives; see `campaigns.engine.clock`."""
        return None

    def pass_time(self, act: Act, span: Span) -> None:
        """What the span does to those in play."""

    def put_off(self, character: Character, seconds: int) -> None:
        """Move the game's own timers on, for one who is out of play."""


GAMES = Games[CharactersGame[Any]]()


def game_of(viewer: Viewer) -> CharactersGame[Any]:
    return GAMES[viewer.campaign.system]
