"""The numbers that a Zone item, trait or effect may change, in words."""

from collections.abc import Mapping
from functools import cache

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.words import Text, phrase, signed, word
from rules.zone.terms import Bonus, Protection, Skill, Stat, check_target, target

_THREATS = {
    Protection.BULLET: pgettext_lazy("protection", "bullets"),
    Protection.TEAR: pgettext_lazy("protection", "tearing"),
    Protection.IMPACT: pgettext_lazy("protection", "impact"),
    Protection.THERMAL: pgettext_lazy("protection", "heat"),
    Protection.ELECTRIC: pgettext_lazy("protection", "current"),
    Protection.CHEMICAL: pgettext_lazy("protection", "chemicals"),
    Protection.BLAST: pgettext_lazy("protection", "blast"),
    Protection.MENTAL: pgettext_lazy("protection", "mind"),
    Protection.POISON: pgettext_lazy("protection", "poison"),
    Protection.RADIATION: pgettext_lazy("protection", "radiation"),
}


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


def describe_briefly(modifiers: Mapping[str, int]) -> list[str]:
    """A suit has up to ten protections, so several of them share one phrase."""
    threats = {target(kind): label for kind, label in _THREATS.items() if modifiers.get(target(kind), 0) > 0}
    if len(threats) < 2:
        return describe(modifiers)
    percents = ", ".join(f"{label}\N{NO-BREAK SPACE}{modifiers[key]}%" for key, label in threats.items())
    rest = {key: value for key, value in modifiers.items() if key not in threats}
    return [f"{_('Protection')}: {percents}", *describe(rest)]
