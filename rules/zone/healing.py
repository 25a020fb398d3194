"""Health that comes back with time."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules.dice import Dice
from rules.zone.settings import Settings

DAY_SECONDS = 24 * 60 * 60


class Rest(StrEnum):
    FIELD = "field"
    SAFE = "safe"
    DOCTOR = "doctor"


class HealingWhy(StrEnum):
    HEALED = "healed"


@dataclass(frozen=True)
class Recovery:
    healed: int
    fraction: Fraction = Fraction(0)  # of a point, to hand to the next step of the clock


def daily_healing(rest: Rest, settings: Settings) -> int:
    return {
        Rest.FIELD: settings.healing_in_field,
        Rest.SAFE: settings.healing_in_safety,
        Rest.DOCTOR: settings.healing_with_doctor,
    }[rest]


def recover(
    per_day: int, seconds: int, missing: int, dice: Dice, fraction: Fraction = Fraction(0)
) -> Recovery:
    """Heal at most the `missing` health. Time passed in pieces gives the same, with `fraction` handed on."""
    if missing <= 0:
        return Recovery(0)
    whole, fraction = divmod(fraction + Fraction(max(0, per_day) * seconds, DAY_SECONDS), 1)
    healed = min(max(0, dice.settle(HealingWhy.HEALED, min(whole, missing))), missing)
    return Recovery(healed, fraction if healed < missing else Fraction(0))
