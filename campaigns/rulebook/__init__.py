"""The shape of a game's rules page."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, phrase


@dataclass(frozen=True)
class Option:
    """A field of the game's settings. With neither `span` nor `choices`, it is a yes or no."""

    name: str
    label: Text
    span: tuple[int, int] | None = None
    choices: Sequence[tuple[int, Text]] = ()

    def field(self) -> forms.Field:
        """What checks a value of it."""
        if self.choices:
            return forms.TypedChoiceField(label=self.label, choices=list(self.choices), coerce=int)
        if self.span:
            return forms.IntegerField(label=self.label, min_value=self.span[0], max_value=self.span[1])
        return forms.BooleanField(label=self.label, required=False)


@dataclass(frozen=True)
class Rule:
    title: Text
    book: Text = ""  # what the book says, in our words
    ruling: Text = ""  # what it leaves open and we have settled
    options: tuple[Option, ...] = ()

    @property
    def key(self) -> str:
        """Names a rule that has options in forms and actions."""
        return self.options[0].name


@dataclass(frozen=True)
class Table:
    caption: Text
    head: Sequence[object]
    rows: Sequence[Sequence[object]]
    number: int | None = None  # in the book
    ours: bool = False  # it follows from our rulings and the campaign's settings


@dataclass(frozen=True)
class Topic:
    key: str
    title: Text
    rules: tuple[Rule, ...]
    tables: tuple[Callable[[Any], Table], ...] = ()  # each is given the campaign's settings
    calculators: tuple[str, ...] = ()


AT_THE_TABLE = Topic(
    "table",
    _("At the table"),
    (
        Rule(
            _("The GM's word"),
            ruling=_(
                "A player's action applies at once, and the GM may amend or undo it afterwards. Only a death "
                "waits for the GM. With approval on, each action that needs the rules waits too, as do "
                "changes to a sheet's numbers and new items. Chat, free rolls, moving, passing things "
                "around and ending a turn never do."
            ),
            options=(Option("gm_approves", _("The GM approves players' actions")),),
        ),
        Rule(
            _("Arithmetic"),
            ruling=_(
                "Sums are exact, and are rounded down once, at the end. The GM may overrule any result."
            ),
        ),
        Rule(
            _("Passing time"),
            ruling=_(
                "The clock stops a second short of anyone's death, unless the GM says otherwise. Out of a "
                "fight, a turn of bleeding is a round. Sleep counts one night for each full day, and at "
                "least one. Setting the date changes only the calendar."
            ),
        ),
        Rule(
            _("Sight"),
            ruling=_(
                "Sight runs from the centre of a cell to the centre of another. A wall or a closed door "
                "stops it; tokens do not. Players see what their own characters see, and remember the "
                "ground. A shared screen and spectators see what the whole party sees. In darkness one "
                "sees the next cells and whatever is lit."
            ),
            options=(
                Option("sight_cells", _("How far one sees, in cells"), span=(1, 40)),
                Option("shared_sight", _("The party shares its sight")),
            ),
        ),
        Rule(
            _("Carried light"),
            ruling=_(
                "A light shines while it is in hand or worn, as far as the catalogue says: a candle 2 cells, "
                "a lantern 5, an electric torch 8. Lighting it or putting it out takes nothing from a turn. "
                "A night sight in hand, or a creature's own sense, sees 12 cells unlit."
            ),
        ),
        Rule(
            _("Moving in a scene"),
            ruling=_(
                "Players move over ground that they have seen, round walls, windows and those who are "
                "standing. Outside a fight that is free, and stops where a foe comes into sight or a "
                "hazard is met. A low wall costs one more cell, and so does a door. A blast goes round "
                "walls. Melee reaches the next cell."
            ),
        ),
        Rule(
            _("Game time"),
            ruling=_(
                "A round of a fight is 6 seconds. Time passed in pieces gives the same result as in one step."
            ),
        ),
    ),
)


def spans(values: Mapping[int, Any]) -> list[tuple[str, Any]]:
    """Each outcome with the numbers that give it: ("1–24", −1), or ("1, 3, 5", "neutral")."""
    numbers: dict[Any, list[int]] = {}
    for number, outcome in sorted(values.items()):
        numbers.setdefault(outcome, []).append(number)
    return [(_span(found), outcome) for outcome, found in numbers.items()]


def _span(numbers: Sequence[int]) -> str:
    unbroken = len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}–{numbers[-1]}" if unbroken else ", ".join(map(str, numbers))


def dice_choices(sides: Iterable[int]) -> list[tuple[int, Text]]:
    return [(each, phrase(_("d%(sides)s"), sides=each)) for each in sides]
