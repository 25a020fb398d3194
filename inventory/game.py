"""What a game must supply for its items."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.games import GamePart, Games
from inventory.models import CatalogueRow
from inventory.models.catalogue import Spec


class InventoryGame(GamePart):
    form_columns: Mapping[
        Any, Sequence[str]
    ] = {}  # that matter, by kind of item; the form folds the rest away
    header_words: Mapping[str, Sequence[str]] = {}  # what a spreadsheet may call a column, by field name
    value_words: Mapping[str, Sequence[str]] = {}  # and a choice, by stored value

    @property
    @abstractmethod
    def catalogue(self) -> type[CatalogueRow]: ...

    @abstractmethod
    def stacks(self, spec: Spec) -> bool: ...

    @abstractmethod
    def summary(self, spec: Spec) -> list[str]:
        """The figures that matter about it, each as a short phrase."""

    @abstractmethod
    def describe(self, modifiers: Mapping[str, int]) -> list[str]: ...


GAMES = Games[InventoryGame]()
