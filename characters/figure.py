"""A character with everything loaded, and what each game must be able to say about one.

It only answers questions. Actions write its rows, and then call `refresh` (`actions/vitals.py`).
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Any, ClassVar, Protocol

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.models import Tracked
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.figure_rows import FigureRows
from characters.lights import CarriedLight, Glow
from characters.models import Condition
from inventory.models import Carrying, Item
from rules.explain import Label
from rules.grid import Gait
from rules.protocol import Effort
from rules.scenes.light import NIGHT_SIGHT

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


class Figure(FigureRows, ABC):
    """Each game subclasses this, and names the subclass in its `CharactersGame`."""

    system: ClassVar[str]  # the game's name in `rules.games`
    drawing_takes_action: ClassVar[bool] = False  # taking a thing in hand, in a fight
    usual_difficulty: ClassVar[str] = ""  # among its `difficulties`
    money_field: ClassVar[str] = "cash"  # its key among the sheet's fields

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
