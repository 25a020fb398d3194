"""What a game must supply for a sheet in the API. It stands apart, as the API loads on demand."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from campaigns.api.deeds import Deed
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.games import GamePart, Games
from campaigns.viewer import Viewer
from characters.api.shapes import Check, Number
from characters.game import GameFigure


class SheetApi(GamePart, Generic[GameFigure]):
    """`page` is the game's `sheet_context`."""

    @property
    @abstractmethod
    def condition_groups(self) -> Sequence[str]:
        """The keys of the page that list conditions."""

    @abstractmethod
    def checks_on(self, page: dict[str, Any]) -> list[Check]: ...

    @abstractmethod
    def numbers_on(self, page: dict[str, Any], figure: GameFigure) -> list[Number]: ...

    @abstractmethod
    def check(self, viewer: Viewer, figure: GameFigure, key: str) -> Deed:
        """Raises Http404 for a check that the sheet does not have."""

    @abstractmethod
    def use(self, intent: Intent, **arguments: Any) -> Done[Any]:
        """Takes `character_id`, `item_id`, `target_id` and `anyway`."""


SHEETS = Games[SheetApi[Any]]()
