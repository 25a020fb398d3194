"""What a hit does: location, severity, damage through armour, bleeding."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor

from rules.dice import Dice
from rules.explain import Explained
from rules.zone.body import Body
from rules.zone.checks import Check, chance, check_modifier, needed_for, roll_check
from rules.zone.settings import Settings
from rules.zone.terms import Bonus, Difficulty, Stat, Why

BLEEDING_SEVERITIES = range(1, 5)


class Severity(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        return _RANKS[self]

    @property
    def multiplier(self) -> Fraction:
        return (Fraction(1), Fraction(3, 2), Fraction(2), Fraction(3))[self.rank]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}


class Location(StrEnum):
    """Table 10, in the order of the d8."""

    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"
    PELVIS = "pelvis"
    TORSO = "torso"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    HEAD = "head"
    EYES = "eyes"


SEVERITY_BY_FACE = {
    1: Severity.LIGHT,
    2: Severity.LIGHT,
    3: Severity.MEDIUM,
    4: Severity.MEDIUM,
    5: Severity.HEAVY,
    6: Severity.CRITICAL,
}


@dataclass(frozen=True)
class Limits:
    """What the GM says about a wound before it is rolled. It outranks the rules' own floors."""

    floor: Severity = Severity.LIGHT
    ceiling: Severity = Severity.CRITICAL
    grazing: bool = False

    def hold(self, severity: Severity) -> Severity:
        return list(Severity)[min(max(severity.rank, self.floor.rank), self.ceiling.rank)]


NO_LIMITS = Limits()


@dataclass(frozen=True)
class Wound:
    base: int
    hits: int
    protection: int
    severity: Severity
    damage: int
    location: Location | None = None

    @property
    def computed_damage(self) -> int:
        """Differs from `damage` when the GM has overruled it."""
        return wound_damage(self.base, self.hits, self.severity, self.protection)

    @property
    def may_bleed(self) -> bool:
        return self.damage > 0 and self.severity.rank >= Severity.HEAVY.rank


@dataclass(frozen=True)
class Bleeding:
    severity: int
    per_turn: int
    turns: int

    @property
    def cost(self) -> int:
        """The health that it will take, if left alone."""
        return self.per_turn * self.turns


def wound_damage(weapon: int, hits: int, severity: Severity, protection: int) -> int:
    """Damage that gets through armour (Table 9)."""
    return floor(weapon * hits * severity.multiplier * Fraction(100 - protection, 100))


def wound(
    base: int,
    protection: int,
    dice: Dice,
    *,
    hits: int = 1,
    at_least: Severity = Severity.LIGHT,
    limits: Limits = NO_LIMITS,
    location: Location | None = None,
) -> Wound:
    face = dice.roll(6, Why.SEVERITY)
    severity = limits.hold(Limits(floor=at_least).hold(SEVERITY_BY_FACE[face]))
    damage = max(0, dice.settle(Why.DAMAGE, wound_damage(base, hits, severity, protection)))
    return Wound(base, hits, protection, severity, damage, location)


def gunshot(
    damage: int,
    protection: int,
    dice: Dice,
    *,
    hits: int = 1,
    large_calibre: bool = False,
    limits: Limits = NO_LIMITS,
) -> Wound:
    location = list(Location)[dice.roll(8, Why.LOCATION) - 1]
    at_least = Severity.LIGHT
    if location in (Location.HEAD, Location.EYES) and not limits.grazing:
        at_least = Severity.MEDIUM
    if large_calibre:
        at_least = Severity.HEAVY
    return wound(damage, protection, dice, hits=hits, at_least=at_least, limits=limits, location=location)


def melee(damage: int, strength: int, protection: int, dice: Dice, *, limits: Limits = NO_LIMITS) -> Wound:
    return wound(damage + strength, protection, dice, limits=limits)


def burst_hits(rounds: int, dice: Dice, *, muzzle_brake: bool = False, bullpup: bool = False) -> int:
    return min(max(dice.roll(rounds, Why.HITS) + muzzle_brake - bullpup, 1), rounds)


def _against_bleeding(body: Body) -> Explained:
    return check_modifier(body, Stat.ENDURANCE).plus(*body.bonuses(Bonus.RESIST_BLEEDING))


def chance_not_to_bleed(body: Body) -> Fraction:
    return chance(_against_bleeding(body).total, needed_for(Difficulty.NORMAL, body.settings), body.settings)


def resist_bleeding(body: Body, dice: Dice) -> Check:
    needed = needed_for(Difficulty.NORMAL, body.settings)
    return roll_check(_against_bleeding(body), needed, body.settings, dice, Why.BLEEDING_CHECK)


def start_bleeding(dice: Dice) -> Bleeding:
    return Bleeding(
        severity=dice.roll(len(BLEEDING_SEVERITIES), Why.BLEEDING_SEVERITY),
        per_turn=dice.roll(6, Why.BLEEDING_RATE),
        turns=dice.roll(6, Why.BLEEDING_TURNS),
    )


def bleed_a_turn(bleedings: Sequence[Bleeding]) -> tuple[int, list[Bleeding]]:
    """The health lost, and each bleeding a turn later. One with no turns left has stopped."""
    lost = sum(each.per_turn for each in bleedings if each.turns)
    return lost, [Bleeding(each.severity, each.per_turn, max(0, each.turns - 1)) for each in bleedings]


def outdone(bleedings: Sequence[Bleeding], settings: Settings) -> list[int]:
    """Where bleeds do not stack, the places of all but the one that will cost the most."""
    ranked = sorted(range(len(bleedings)), key=lambda at: bleedings[at].cost)
    return [] if settings.bleeds_stack else ranked[:-1]


def bandaging_difficulty(severity: int, settings: Settings) -> int:
    """The number for Medicine to reach: 2 + severity on a d6, and the same step on a larger die."""
    on_a_d6 = settings.bleeding_difficulty_base + severity
    if 3 <= on_a_d6 <= 6:
        return needed_for(list(Difficulty)[on_a_d6 - 3], settings)
    return on_a_d6 * settings.check_die // 6
