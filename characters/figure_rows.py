"""A character's rows, read together and copied only as they are asked for."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cached_property
from itertools import compress
from typing import Any, ClassVar, Self, TypeVar

from campaigns.memory import Rows, rows_by, rows_of
from campaigns.models import Tracked
from characters.models import Character, Condition, Detail
from inventory.models import Item
from rules.text import fold

Value = TypeVar("Value")
Row = TypeVar("Row", bound=Tracked)


def _by_key(details: list[Detail]) -> dict[str, str]:
    return {detail.key: detail.text for detail in details}


class FigureRows:
    related: ClassVar[tuple[type[Tracked], ...]]  # the game's tables with one row for each character

    def __init__(
        self,
        character: Character,
        settings: Any,
        related: Mapping[Any, Rows[Any]],
        items: Rows[Item],
        conditions: list[Condition],
    ) -> None:
        self.character = character
        self.pk: str = character.pk
        self.settings = settings
        self._related, self._own_rows = related, dict[Any, Any]()
        self._items = items
        self._supposed: dict[str, Item] = {}
        self.conditions = conditions

    def __str__(self) -> str:
        return str(self.character)

    @classmethod
    def load(cls, characters: Iterable[Character], settings: Any) -> list[Self]:
        """Any number of characters in a fixed number of queries, sorted by name."""
        found = {c.pk: c for c in sorted(characters, key=lambda c: (fold(c.name), len(c.tag), c.tag))}
        related = {model: rows_by(model, "character_id", found) for model in cls.related}
        items = rows_by(Item, "container_id", [c.container_id for c in found.values()])
        conditions = rows_by(Condition, "character_id", found)
        return [
            cls(character, settings, own, items[character.container_id], conditions[key].all())
            for key, character in found.items()
            # One that lacks a row was deleted while this page was being read.
            if all((own := {model: rows[key] for model, rows in related.items()}).values())
        ]

    def own_row(self, model: type[Row]) -> Row:
        """Its one row in a `related` table."""
        if model not in self._own_rows:
            [self._own_rows[model]] = self._related[model].all()
            # One way only: a cycle would leave every page's figures to the garbage collector.
            self._own_rows[model]._state.fields_cache["character"] = self.character
        return self._own_rows[model]

    @property
    def details(self) -> Mapping[str, str]:
        return rows_of(Detail, character_id=self.pk).derive(_by_key)

    @cached_property
    def items(self) -> list[Item]:
        return self.items_among(self._items.keys())

    @cached_property
    def _taken_out(self) -> dict[str, Item]:
        return dict(self._supposed)

    def items_among(self, keys: Iterable[str]) -> list[Item]:
        """The same objects as in `items`, without the cost of making the rest."""
        keys, made = list(keys), self._taken_out
        if missing := [key for key in keys if key not in made]:
            made |= {item.pk: item for item in self._items.among(missing)}
        return [made[key] for key in keys if key in made]

    def of_each_item(self, function: Callable[[Item], Value]) -> Mapping[str, Value]:
        """By id, a value that depends on one item alone."""
        known = self._items.for_each(function)
        differing = [*self._items.written_among(self._taken_out.values()), *self._supposed.values()]
        return {**known, **{item.pk: function(item) for item in differing}} if differing else known

    def ids_where(self, test: Callable[[Item], object]) -> Iterable[str]:
        """`test` is a function of the module, not a closure: its answers are remembered."""
        passed = self.of_each_item(test)
        return compress(passed, passed.values())

    def items_where(self, test: Callable[[Item], object]) -> list[Item]:
        return self.items_among(self.ids_where(test))

    def reread(self) -> None:
        """Load its items and conditions again, and forget what was derived."""
        self._items = rows_of(Item, container_id=self.character.container_id)
        self.conditions = rows_of(Condition, character_id=self.pk).all()
        self._forget()

    def supposing(self, items: Iterable[Item]) -> Self:
        """To be read only: itself with these unsaved items, added or in place of their originals."""
        other = copy(self)
        other._supposed = self._supposed | {item.pk: item for item in items}
        other._forget()
        return other

    def _forget(self) -> None:
        for name in list(vars(self)):
            if isinstance(getattr(type(self), name, None), cached_property):
                delattr(self, name)
