"""Damage that comes from no weapon: falls, fire, poison and attacks on the mind."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor

from rules.dice import Dice
from rules.zone.body import Body
from rules.zone.checks import Check, check_modifier, needed_for, roll_check
from rules.zone.settings import Settings
from rules.zone.terms import Difficulty, Protection, Stat, Why
from rules.zone.wounds import NO_LIMITS, SEVERITY_BY_FACE, Limits, Severity, Wound, wound, wound_damage


class HarmKind(StrEnum):
    FIRE = "fire"
    COLD = "cold"
    ELECTRICITY = "electricity"
    POISON = "poison"
    CHEMICAL = "chemical"
    BIOLOGICAL = "biological"
    IMPACT = "impact"
    TEAR = "tear"
    BLAST = "blast"

    @property
    def protection(self) -> Protection:
        return _PROTECTION[self]


_PROTECTION = {
    HarmKind.FIRE: Protection.THERMAL,
    HarmKind.COLD: Protection.THERMAL,
    HarmKind.ELECTRICITY: Protection.ELECTRIC,
    HarmKind.POISON: Protection.POISON,
    HarmKind.CHEMICAL: Protection.CHEMICAL,
    HarmKind.BIOLOGICAL: Protection.CHEMICAL,
    HarmKind.IMPACT: Protection.IMPACT,
    HarmKind.TEAR: Protection.TEAR,
    HarmKind.BLAST: Protection.BLAST,
}


class HarmWhy(StrEnum):
    MENTAL_CHECK = "mental_check"
    MENTAL_DAMAGE = "mental_damage"


@dataclass(frozen=True)
class Harm:
    damage: int
    wound: Wound | None  # absent when no severity was rolled


def protection_from(body: Body, kind: HarmKind | None) -> int:
    return body.protection(kind.protection).total if kind else 0


def plain_damage(
    amount: int, protection: int, dice: Dice, *, roll_severity: bool = True, limits: Limits = NO_LIMITS
) -> Harm:
    if roll_severity:
        rolled = wound(amount, protection, dice, limits=limits)
        return Harm(rolled.damage, rolled)
    return Harm(max(0, dice.settle(Why.DAMAGE, wound_damage(amount, 1, Severity.LIGHT, protection))), None)


def chance_to_kill(
    amount: int, protection: int, health: int, *, roll_severity: bool = True, limits: Limits = NO_LIMITS
) -> Fraction:
    """The exact chance that `plain_damage` leaves no health."""
    severities = list(map(limits.hold, SEVERITY_BY_FACE.values())) if roll_severity else [Severity.LIGHT]
    deaths = sum(wound_damage(amount, 1, severity, protection) >= health for severity in severities)
    return Fraction(deaths, len(severities))


def resist_mental(body: Body, dice: Dice, difficulty: Difficulty = Difficulty.NORMAL) -> Check:
    """The check that halves mental damage, where the GM allows one."""
    needed = needed_for(difficulty, body.settings)
    return roll_check(check_modifier(body, Stat.MENTAL), needed, body.settings, dice, HarmWhy.MENTAL_CHECK)


def mental_loss(amount: int, protection: int, *, halved: bool = False) -> int:
    return floor(amount * Fraction(100 - protection, 200 if halved else 100))


def mental_damage(amount: int, protection: int, dice: Dice, *, halved: bool = False) -> int:
    """Mental energy drained."""
    return max(0, dice.settle(HarmWhy.MENTAL_DAMAGE, mental_loss(amount, protection, halved=halved)))


def mental_energy_after_night(energy: int, most: int, settings: Settings) -> int:
    return min(energy + most * settings.night_restores_percent // 100, most)
