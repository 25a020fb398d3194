"""A character with everything loaded, and what each game must be able to say about one.

It only answers questions. Actions write its rows, and then call `refresh` (`actions/vitals.py`).
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from copy import copy
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Protocol, Self, TypeVar

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.memory import Rows, rows_by, rows_of
from campaigns.models import Tracked
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.lights import CarriedLight, Glow
from characters.models import Character, Condition, Detail
from inventory.models import Carrying, Item
from rules.explain import Label
from rules.grid import Gait
from rules.protocol import Effort
from rules.scenes.light import NIGHT_SIGHT
from rules.text import fold

Value = TypeVar("Value")
Row = TypeVar("Row", bound=Tracked)
HANDS = 2


class Gear(Protocol):
    """An item as a game's rules see it."""

    @property
    def kind(self) -> StrEnum: ...

    @property
    def name(self) -> Label: ...

    @property
    def modifiers(self) -> Mapping[str, int]: ...


def _is_in_use(item: Item) -> bool:
    return item.place != Carrying.CARRIED


class Figure(ABC):
    """Each game subclasses this, and names the subclass in its `CharactersGame`."""

    system: ClassVar[str]  # the game's name in `rules.games`
    related: ClassVar[tuple[type[Tracked], ...]]  # the game's tables with one row for each character
    drawing_takes_action: ClassVar[bool] = False  # taking a thing in hand, in a fight
    usual_difficulty: ClassVar[str] = ""  # among its `difficulties`
    money_field: ClassVar[str] = "cash"  # its key among the sheet's fields

    def __init__(
        self,
        character: Character,
        settings: Any,
        related: Mapping[Any, Rows[Any]],
        items: Rows[Item],
        conditions: list[Condition],
    ) -> None:
        self.character = character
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
        saved = {
            pk: function(item)
            for pk, item in self._taken_out.items()
            if pk in self._supposed or self._items.written_since(item)
        }
        return {**self._items.for_each(function), **saved} if saved else self._items.for_each(function)

    def items_where(self, test: Callable[[Item], object]) -> list[Item]:
        """`test` is a function of the module, not a closure: its answers are remembered."""
        return self.items_among(key for key, passed in self.of_each_item(test).items() if passed)

    @property
    @abstractmethod
    def gear(self) -> Mapping[str, Gear]:
        """By item id."""

    def items_of(self, kind: StrEnum) -> list[Item]:
        return self.items_among(key for key, gear in self.gear.items() if gear.kind is kind)

    def conditions_of(self, kind: str) -> list[Condition]:
        return [condition for condition in self.conditions if condition.kind == kind]

    def shortlist(self, sorts: Mapping[str, Hashable], most: int | None) -> list[Item]:
        """Of these items, by id: all that are in use, and from the pack the first `most` of each sort."""
        in_use, packed, keys = self.of_each_item(_is_in_use), Counter[Hashable](), []
        for key, sort in sorts.items():
            packed[sort] += not in_use[key]
            if most is None or in_use[key] or packed[sort] <= most:
                keys.append(key)
        return self.items_among(keys)

    @property
    def items_in_use(self) -> list[Item]:
        return self.items_where(_is_in_use)

    @property
    def pk(self) -> str:
        return self.character.pk

    def reread(self) -> None:
        """Load its items and conditions again, and forget what was derived."""
        self._items = rows_of(Item, container_id=self.character.container_id)
        self.conditions = rows_of(Condition, character_id=self.pk).all()
        self._forget()

    def _forget(self) -> None:
        for name in list(vars(self)):
            if isinstance(getattr(type(self), name, None), cached_property):
                delattr(self, name)

    def supposing(self, items: Iterable[Item]) -> Self:
        """To be read only: itself with these unsaved items, added or in place of their originals."""
        other = copy(self)
        other._supposed = self._supposed | {item.pk: item for item in items}
        other._forget()
        return other

    @cached_property
    def details(self) -> dict[str, str]:
        return {detail.key: detail.text for detail in rows_of(Detail, character_id=self.pk).all()}

    @property
    @abstractmethod
    def vitals(self) -> Tracked:
        """The row that holds its health."""

    @property
    def is_down(self) -> bool:
        return self.character.is_dead or self.health <= 0

    @property
    def death_at(self) -> int:
        return 0

    @property
    def is_dying(self) -> bool:
        """The rules say dead, and the GM has yet to confirm it."""
        return self.health <= 0 and self.health <= self.death_at and not self.character.is_dead

    @property
    def is_doomed(self) -> bool:
        """Dying, or past saving in some way that only its game has."""
        return self.is_dying

    @property
    @abstractmethod
    def glows(self) -> Mapping[str, Glow | None]:
        """By item id."""

    @property
    def lights(self) -> list[CarriedLight]:
        """Those that it can light or put out at once, the brightest first."""
        glows = {key: glow for key, glow in self.glows.items() if glow}
        found = [CarriedLight(item, glows[item.pk]) for item in self.items_among(glows)]
        ready = (light for light in found if light.is_out or not light.glow.built_in)
        return sorted(ready, key=lambda light: (-light.glow.radius, light.item.pk))

    @property
    def light_radius(self) -> int:
        """In cells, of the brightest light that it has lit."""
        return next((light.glow.radius for light in self.lights if light.lit), 0)

    @property
    def unlit_sight(self) -> int:
        """How many cells it sees in the dark."""
        return NIGHT_SIGHT if any(each.spec.get("sees_unlit") for each in self.conditions) else 0

    @property
    def health_in_words(self) -> Text:
        if self.is_down:
            return _("dead") if self.character.is_dead else _("down")
        if self.health >= self.max_health:
            return _("unhurt")
        return (_("near death"), _("badly wounded"), _("wounded"), _("scratched"))[
            4 * self.health // self.max_health
        ]

    @property
    def turn_holds(self) -> Mapping[Effort, int | None]:
        """How many efforts of each kind fit into its turn; None for any number."""
        return dict.fromkeys(Effort, 1)

    @abstractmethod
    def gaits(self) -> list[Gait]:
        """The ways in which it can move in a fight, the usual one first."""

    def gait(self, name: str) -> Gait:
        for gait in self.gaits():
            if gait.name.value == name:
                return gait
        raise Refusal(_("This character cannot move like that."))

    @property
    @abstractmethod
    def health(self) -> int: ...

    @property
    @abstractmethod
    def max_health(self) -> int: ...

    @abstractmethod
    def visible_signs(self) -> list[Text]:
        """What anyone can see is wrong with it, such as bleeding."""

    @abstractmethod
    def places_for(self, item: Item) -> list[str]:
        """Where this item can be put, besides the pack."""

    def displaced_by(self, item: Item, place: str) -> list[Item]:
        """What must be put away to make room for it there."""
        there = [o for o in self.items_in_use if o.place == place and o != item and not o.natural]
        return there[HANDS - 1 :] if place == Carrying.WIELDED else []

    @classmethod
    @abstractmethod
    def checks(cls) -> Mapping[str, Text]:
        """The checks that the GM may ask for, by key."""

    @classmethod
    def difficulties(cls, settings: Any) -> Mapping[str, Text]:
        """How hard a check can be, in a game that grades them."""
        return {}

    @abstractmethod
    def odds_asked(self, viewer: Viewer, key: str, difficulty: str, situation: int) -> Fraction | None:
        """The chance of one of `checks` as the viewer knows it; None where it would give away a secret."""
