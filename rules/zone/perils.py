"""The exact chance that a hazard is the end of one character, checks included."""

from fractions import Fraction
from math import floor

from rules.zone import anomalies, harm
from rules.zone.anomalies import Category
from rules.zone.body import Body
from rules.zone.checks import chance_for
from rules.zone.harm import HarmKind
from rules.zone.radiation import dose_through, emitter_dose, shield_of
from rules.zone.sickness import LETHAL_DOSE
from rules.zone.terms import Difficulty, Protection, Stat

_D20 = range(1, 21)


def _fails(body: Body, stat: Stat, difficulty: Difficulty) -> Fraction:
    return 1 - chance_for(body, stat, difficulty)


def caught(body: Body, difficulty: Difficulty, *, notice: bool, escape: bool) -> Fraction:
    """Neither noticing an anomaly nor escaping it."""
    unnoticed = _fails(body, Stat.PERCEPTION, difficulty) if notice else Fraction(1)
    return unnoticed * (_fails(body, Stat.AGILITY, difficulty) if escape else 1)


def killed_by_anomaly(body: Body, health: int, kind: HarmKind, category: Category | None) -> Fraction:
    return anomalies.chance_to_kill(harm.protection_from(body, kind), health, category=category)


def lethal_dose(body: Body, doses: list[int]) -> Fraction:
    """`doses` are equally likely."""
    shield = shield_of(body).total
    deaths = sum(body.radiation + floor(dose_through(dose, shield)) >= LETHAL_DOSE for dose in doses)
    return Fraction(deaths, len(doses))


def emitter_doses(emission: int | None, pieces: int, absorbed: int, periods: int | None) -> list[int]:
    """Every dose that the d20s may give for whatever is unknown."""
    return [
        emitter_dose(each * pieces, absorbed, count)
        for each in (_D20 if emission is None else [emission])
        for count in (_D20 if periods is None else [periods])
    ]


def mind_emptied(body: Body, energy: int, amount: int, check: Difficulty | None) -> Fraction:
    protection = body.protection(Protection.MENTAL).total
    if harm.mental_loss(amount, protection) < energy:
        return Fraction(0)
    if check is None or harm.mental_loss(amount, protection, halved=True) >= energy:
        return Fraction(1)
    return _fails(body, Stat.MENTAL, check)
