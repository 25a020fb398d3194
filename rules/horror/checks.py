"""Checks: a d100 at or under the chance."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from rules.dice import Dice
from rules.explain import Explained, Part, contributions, explained
from rules.horror.body import Body
from rules.horror.settings import Settings
from rules.horror.terms import STAT_OF, Bonus, Rating, Stat, Why, skill_of, skills_target, target

FIXED_CRITICAL = 5
BEST_ODDS = 99
_BURDENED = (Stat.STRENGTH, Stat.AGILITY)
_CLOUDED = (Stat.INTELLECT, Stat.CHARISMA)


class Outcome(StrEnum):
    CRITICAL = auto()
    SUCCESS = auto()
    FAILURE = auto()
    FUMBLE = auto()

    @property
    def passed(self) -> bool:
        return self in (Outcome.CRITICAL, Outcome.SUCCESS)


@dataclass(frozen=True)
class Check:
    face: int
    chance: Explained
    outcome: Outcome

    @property
    def success(self) -> bool:
        return self.outcome.passed


def chance_of(body: Body, what: Rating) -> Explained:
    """Not yet held to 0…100, so that the situation can still add to it: see `held`."""
    if isinstance(what, Stat):
        stat, base, keys, clouded = what, explained(body.times(what, 10)), [target(what)], False
    else:
        skill = skill_of(what)
        stat, base = STAT_OF[skill], body.level(what)
        keys = [skills_target(stat), *dict.fromkeys([target(skill), target(what)])]
        clouded = stat in _CLOUDED
    step = body.settings.madness_penalty
    return base.plus(
        *(part for key in keys for part in contributions(body.sources, key)),
        *body.bonuses(Bonus.ALL_CHECKS),
        Part(Why.OVERLOAD, -body.overload_penalty() if stat in _BURDENED else 0),
        Part(Why.MADNESS, -body.stage * step if clouded else 0, f"{body.stage} × {step}"),
    )


def held(chance: Explained) -> Explained:
    return chance.held(0, 100)


def odds_of(chance: Explained) -> Explained:
    """The true percent of successes: a roll of 100 fails whatever the chance."""
    return chance.held(0, BEST_ODDS)


def critical_up_to(chance: int, settings: Settings) -> int:
    return min(chance, FIXED_CRITICAL if settings.fixed_criticals else max(1, chance // 5))


def outcome_of(face: int, chance: int, settings: Settings) -> Outcome:
    if face == 100 or face > chance:
        return Outcome.FUMBLE if face >= settings.fumble_from else Outcome.FAILURE
    return Outcome.CRITICAL if face <= critical_up_to(chance, settings) else Outcome.SUCCESS


def roll_check(chance: Explained, settings: Settings, dice: Dice, purpose: Enum = Why.CHECK) -> Check:
    face, chance = dice.roll(100, purpose), held(chance)
    chance = held(chance.overruled(dice.settle(Why.CHANCE, chance.total)))
    outcome = outcome_of(face, chance.total, settings)
    if dice.settle(Why.SUCCESS, outcome.passed) != outcome.passed:
        outcome = Outcome.FAILURE if outcome.passed else Outcome.SUCCESS
    return Check(face, chance, outcome)
