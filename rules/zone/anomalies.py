"""Anomalies (Table 14): noticing one, escaping it, and what it does."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from fractions import Fraction

from rules.dice import Dice
from rules.zone import harm
from rules.zone.body import Body
from rules.zone.checks import Check, check_modifier, needed_for, roll_check
from rules.zone.terms import Difficulty, Stat, Why
from rules.zone.wounds import NO_LIMITS, Limits, Wound, wound


class Category(StrEnum):
    YOUNG = "young"
    ORDINARY = "ordinary"
    STRONG = "strong"
    DEADLY = "deadly"
    PHENOMENAL = "phenomenal"

    @property
    def damage(self) -> int:
        return (50, 80, 130, 200, 300)[list(Category).index(self)]


CATEGORY_BY_FACE = {
    1: Category.YOUNG,
    2: Category.ORDINARY,
    3: Category.ORDINARY,
    4: Category.STRONG,
    5: Category.DEADLY,
    6: Category.PHENOMENAL,
}


class AnomalyWhy(StrEnum):
    CATEGORY = "anomaly_category"
    NOTICE = "notice_anomaly"
    ESCAPE = "escape_anomaly"


@dataclass(frozen=True)
class Strike:
    damage: int
    category: Category | None = None  # an always lethal anomaly has no category and no wound
    wound: Wound | None = None


def roll_category(dice: Dice) -> Category:
    return CATEGORY_BY_FACE[dice.roll(6, AnomalyWhy.CATEGORY)]


def notice(
    body: Body, dice: Dice, difficulty: Difficulty = Difficulty.NORMAL, purpose: Enum = AnomalyWhy.NOTICE
) -> Check:
    needed = needed_for(difficulty, body.settings)
    return roll_check(check_modifier(body, Stat.PERCEPTION), needed, body.settings, dice, purpose)


def escape(
    body: Body, dice: Dice, difficulty: Difficulty = Difficulty.NORMAL, purpose: Enum = AnomalyWhy.ESCAPE
) -> Check:
    needed = needed_for(difficulty, body.settings)
    return roll_check(check_modifier(body, Stat.AGILITY), needed, body.settings, dice, purpose)


def strike(
    protection: int, dice: Dice, *, category: Category | None = None, limits: Limits = NO_LIMITS
) -> Strike:
    """The category is rolled unless it is known. For several victims, roll it once beforehand."""
    category = category or roll_category(dice)
    rolled = wound(category.damage, protection, dice, limits=limits)
    return Strike(rolled.damage, category, rolled)


def lethal_strike(health: int, dice: Dice) -> Strike:
    """An anomaly that kills whatever its victim wears takes all the health there is."""
    return Strike(max(0, dice.settle(Why.DAMAGE, max(0, health))))


def chance_to_kill(
    protection: int,
    health: int,
    *,
    category: Category | None = None,
    limits: Limits = NO_LIMITS,
) -> Fraction:
    """The exact chance that one who is caught in the anomaly is left with no health."""
    categories = [category] if category else list(CATEGORY_BY_FACE.values())
    chances = (harm.chance_to_kill(each.damage, protection, health, limits=limits) for each in categories)
    return sum(chances, Fraction(0)) / len(categories)
