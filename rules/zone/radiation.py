"""Taking a dose of radiation: at once, or slowly from what is carried."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor

from rules.dice import Dice
from rules.explain import Explained, Part, explained
from rules.zone.body import RESISTANCE_PERCENT, Body
from rules.zone.settings import Settings
from rules.zone.sickness import LETHAL_DOSE
from rules.zone.terms import Protection, Stat

AFTER_MUTATION = LETHAL_DOSE // 2
HIGHEST = 100_000


class RadiationWhy(StrEnum):
    RECEIVED = "radiation_received"
    EMISSION = "emission"
    PERIODS = "periods_carried"
    MUTATION = "mutation"


@dataclass(frozen=True)
class Exposure:
    received: int  # below zero when absorbers draw radiation out
    accumulated: int
    fraction: Fraction = Fraction(0)  # of a point, to hand to the next step of the clock

    @property
    def lethal(self) -> bool:
        return self.accumulated >= LETHAL_DOSE


def shielding(resistance: int, protection: int) -> Explained:
    """The percentage that is stopped: Table 12 for the stat УР, plus what gear gives."""
    own = Part(Stat.RESISTANCE, resistance * RESISTANCE_PERCENT, f"{resistance} × {RESISTANCE_PERCENT}")
    return explained(own).plus(Part(Protection.RADIATION, protection)).held(0, 100)


def shield_of(body: Body) -> Explained:
    return shielding(body.stat(Stat.RESISTANCE).total, body.protection(Protection.RADIATION).total)


def dose_through(dose: int, shield: int) -> Fraction:
    return dose * Fraction(100 - shield, 100)


def expose(dose: int, shield: int, accumulated: int, dice: Dice) -> Exposure:
    received = max(0, dice.settle(RadiationWhy.RECEIVED, floor(dose_through(dose, shield))))
    return Exposure(received, accumulated + received)


def roll_emission(dice: Dice) -> int:
    """Points a period, for an item that states none. Roll it once and keep it."""
    return dice.roll(20, RadiationWhy.EMISSION)


def roll_periods(dice: Dice) -> int:
    """For how long an emitter was carried, when nobody knows."""
    return dice.roll(20, RadiationWhy.PERIODS)


def period_seconds(settings: Settings) -> int:
    return 60 * settings.emitter_period_minutes


def carried_rate(emission: int, shield: int, settings: Settings) -> Fraction:
    """Points a second. `emission` is the sum for a period of all that is carried; absorbers count below zero.

    What absorbers have to spare draws radiation out of the body, and shielding does not hinder that.
    """
    return (dose_through(emission, shield) if emission > 0 else Fraction(emission)) / period_seconds(settings)


def carry(
    rate: Fraction, seconds: int, accumulated: int, dice: Dice, fraction: Fraction = Fraction(0)
) -> Exposure:
    """Time passed in pieces gives the same as one step, provided that `fraction` is handed on."""
    whole, fraction = divmod(max(accumulated + fraction + rate * seconds, Fraction(0)), 1)
    received = max(-accumulated, dice.settle(RadiationWhy.RECEIVED, whole - accumulated))
    return Exposure(received, accumulated + received, fraction)


def emitter_dose(emission: int, absorbed: int, periods: int) -> int:
    return max(0, emission - absorbed) * periods
