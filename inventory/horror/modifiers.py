"""The numbers that a Horror item, ability, symptom or wound may change, in words."""

from collections.abc import Mapping
from functools import cache

from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, phrase, signed, word
from rules.horror.terms import RATINGS, SKILL_OF, Bonus, Branch, Rating, Stat, skills_target, target

_IN_PERCENT = (Bonus.ALL_CHECKS, Bonus.DODGE, Bonus.PARRY, Bonus.QUICK_DRAW, Bonus.RESIST_BLEEDING)


def rating_name(what: Rating) -> Text:
    if isinstance(what, Branch):
        return phrase("%(skill)s (%(branch)s)", skill=SKILL_OF[what], branch=what)
    return word(what)


@cache
def modifier_choices() -> list[tuple[str, Text]]:
    return [
        *((target(what), rating_name(what)) for what in RATINGS.values()),
        *((skills_target(stat), phrase(_("%(stat)s: all skills"), stat=stat)) for stat in Stat),
        *((target(bonus), word(bonus)) for bonus in Bonus),
    ]


def unit_of(key: str) -> str:
    return "" if key.startswith("bonus.") and key not in map(target, _IN_PERCENT) else "%"


def _amount(key: str, value: int) -> str:
    return "" if key == target(Bonus.QUICK_RELOAD) else f" {signed(value)}{unit_of(key)}"


def describe(modifiers: Mapping[str, int]) -> list[str]:
    return [
        f"{label}{_amount(key, modifiers[key])}" for key, label in modifier_choices() if modifiers.get(key)
    ]
