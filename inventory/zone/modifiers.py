"""The numbers that a Zone item, trait or effect may change, in words."""

from collections.abc import Mapping
from functools import cache

from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, phrase, signed, word
from rules.zone.terms import Bonus, Protection, Skill, Stat, check_target, target


@cache
def modifier_choices() -> list[tuple[str, Text]]:
    numbers: list[Stat | Skill | Protection | Bonus] = [*Stat, *Bonus, *Protection, *Skill]
    rolled: list[Stat | Skill] = [*Stat, *Skill]
    return [
        *((target(what), word(what)) for what in numbers),
        *((check_target(what), phrase(_("Checks: %(what)s"), what=what)) for what in rolled),
    ]


def describe(modifiers: Mapping[str, int]) -> list[str]:
    return [
        f"{label} {signed(modifiers[key])}{'%' if key.startswith('protection.') else ''}"
        for key, label in modifier_choices()
        if key in modifiers
    ]
