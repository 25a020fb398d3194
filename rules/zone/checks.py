"""Checks: a die plus a modifier against a difficulty. The book names no die, so this is our ruling."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from rules.dice import Dice
from rules.explain import Explained, Part, contributions, explained
from rules.zone.body import Body, skill_modifier, stat_modifier
from rules.zone.creation import GOVERNING
from rules.zone.settings import Settings
from rules.zone.terms import Bonus, Difficulty, Skill, Stat, Why, check_target

MODIFIER_CAP = 2
CHECK_DICE = {6: (3, 4, 5, 6), 10: (4, 6, 8, 10), 20: (6, 11, 15, 19)}  # easy, normal, hard, extreme
_BURDENED = {Stat.STRENGTH, Stat.AGILITY, Stat.ENDURANCE}


@dataclass(frozen=True)
class Check:
    sides: int
    face: int
    modifier: Explained
    needed: int
    success: bool

    @property
    def total(self) -> int:
        return self.face + self.modifier.total


def needed_for(difficulty: Difficulty, settings: Settings) -> int:
    return CHECK_DICE[settings.check_die][list(Difficulty).index(difficulty)]


def check_modifier(body: Body, what: Stat | Skill) -> Explained:
    """Skill and best governing stat, held to ±2; then gear, wounds and load."""
    governing = GOVERNING[what] if isinstance(what, Skill) else (what,)
    value, best = max(((body.stat(stat).total, stat) for stat in governing), key=lambda pair: pair[0])
    parts = [Part(best, stat_modifier(value), str(value))]
    if isinstance(what, Skill) and what in body.skills:
        level = body.skill(what).total
        trained = Part(what, skill_modifier(level), str(level))
        parts = [trained, *parts] if body.settings.stat_adds_to_skill else [trained]
    elif isinstance(what, Skill):
        parts.insert(0, Part(Why.UNKNOWN_SKILL, skill_modifier(0)))
    burdened = bool(_BURDENED.intersection(governing)) and body.overloaded
    return (
        explained(*parts)
        .held(-MODIFIER_CAP, MODIFIER_CAP)
        .plus(*contributions(body.sources, check_target(what)), *body.bonuses(Bonus.ALL_CHECKS))
        .plus(Part(Why.OVERLOAD, -body.settings.overload_penalty if burdened else 0))
    )


def _passes(face: int, sides: int, modifier: int, needed: int) -> bool:
    return face == sides or (face != 1 and face + modifier >= needed)


def roll_check(
    modifier: Explained, needed: int, settings: Settings, dice: Dice, purpose: Enum = Why.CHECK
) -> Check:
    sides = settings.check_die
    face = dice.roll(sides, purpose)
    modifier = modifier.overruled(dice.settle(Why.MODIFIER, modifier.total))
    success = dice.settle(Why.SUCCESS, _passes(face, sides, modifier.total, needed))
    return Check(sides, face, modifier, needed, success)


def chance(modifier: int, needed: int, settings: Settings) -> Fraction:
    sides = settings.check_die
    return Fraction(sum(_passes(face, sides, modifier, needed) for face in range(1, sides + 1)), sides)


def chance_for(body: Body, what: Stat | Skill, difficulty: Difficulty, situation: int = 0) -> Fraction:
    modifier = check_modifier(body, what).total + situation
    return chance(modifier, needed_for(difficulty, body.settings), body.settings)


def percent(modifier: int, needed: int, settings: Settings) -> int:
    return round(100 * chance(modifier, needed, settings))


def xp_for_check(check: Check, settings: Settings, dice: Dice) -> int:
    """Table 4."""
    return max(0, dice.settle(Why.XP, settings.xp_for_success if check.success else settings.xp_for_failure))


def roll_initiative(body: Body, dice: Dice) -> Explained:
    face = dice.roll(body.settings.initiative_die, Why.INITIATIVE)
    return explained(Part(Why.INITIATIVE, face), *body.reaction().parts)
