"""Initiative, combined actions, attacks, parries and damage."""

from dataclasses import dataclass

from rules import expressions
from rules.dice import Dice
from rules.explain import Explained, Part, explained
from rules.horror.body import Body, Stance
from rules.horror.checks import Check, Outcome, chance_of, odds_of, roll_check
from rules.horror.gear import Gear
from rules.horror.settings import Settings
from rules.horror.terms import Bonus, Branch, Stat, Why

STANCE_COVER = {Stance.STANDING: 0, Stance.CROUCHING: 10, Stance.CRAWLING: 20}


@dataclass(frozen=True)
class Parry:
    check: Check
    parried: bool


def roll_initiative(body: Body, dice: Dice) -> Explained:
    sides = body.settings.initiative_die
    die = Part(Why.INITIATIVE, dice.roll(sides, Why.INITIATIVE), f"d{sides}")
    return explained(die, *body.initiative().parts)


def combined(extra_actions: int, settings: Settings) -> Part:
    """The penalty for the major actions beyond the first in one turn. A quick draw counts as one."""
    step = settings.extra_action_penalty
    return Part(Why.EXTRA_ACTIONS, -extra_actions * step, f"{extra_actions} × {step}")


def quick_draw_chance(body: Body) -> Explained:
    return chance_of(body, Stat.AGILITY).plus(*body.bonuses(Bonus.QUICK_DRAW))


def reloads_quickly(body: Body) -> bool:
    """Then reloading is a minor action."""
    return body.bonus(Bonus.QUICK_RELOAD) > 0


def average_target(settings: Settings) -> Body:
    """Stands in for one whose sheet is not known."""
    return Body(dict.fromkeys(Stat, settings.average_agility))


def attack_chance(
    attacker: Body, branch: Branch, target: Body, stance: Stance = Stance.STANDING, extra_actions: int = 0
) -> Explained:
    settings, agility = attacker.settings, target.stats[Stat.AGILITY]
    average, step = settings.average_agility, settings.percent_per_agility
    return chance_of(attacker, branch).plus(
        Part(Why.TARGET_AGILITY, (average - agility) * step, f"({average} − {agility}) × {step}"),
        Part(Bonus.DODGE, -target.bonus(Bonus.DODGE)),
        Part(stance, -STANCE_COVER[stance]),
        combined(extra_actions, settings),
    )


def hindrances(settings: Settings, *, poor_light: bool = False, cover: bool = False) -> list[Part]:
    return [
        Part(Why.POOR_LIGHT, -settings.poor_light_penalty * poor_light),
        Part(Why.COVER, -settings.cover_penalty * cover),
    ]


def can_be_parried(attack: Check, settings: Settings) -> bool:
    """Of a melee attack: shots and throws never can."""
    return attack.success and not (attack.outcome is Outcome.CRITICAL and settings.critical_beats_parry)


def parry_chance(defender: Body, branch: Branch) -> Explained:
    return chance_of(defender, branch).plus(*defender.bonuses(Bonus.PARRY))


def roll_parry(chance: Explained, attack_face: int, settings: Settings, dice: Dice) -> Parry:
    """The defender must succeed, and roll higher than the attacker did."""
    check = roll_check(chance, settings, dice, Why.PARRY)
    parried = check.face > attack_face and (check.success or not settings.parry_needs_skill)
    return Parry(check, dice.settle(Why.PARRIED, parried))


def parry_odds(chance: Explained, attack_face: int, settings: Settings) -> int:
    """In percent: the faces that are above the attacker's, and good enough."""
    best = odds_of(chance).total if settings.parry_needs_skill else 100
    return max(0, best - attack_face)


def roll_damage(attacker: Body, weapon: Gear, dice: Dice, *, critical: bool = False) -> Explained:
    expression = expressions.parse(weapon.damage or "0")
    if critical and attacker.settings.critical_deals_most:
        rolled = Part(Outcome.CRITICAL, expression.most, weapon.damage)
    else:
        rolled = Part(weapon.name, expression.roll(dice, Why.DAMAGE).total, weapon.damage)
    return (
        explained(rolled).plus(*attacker.bonuses(Bonus.MELEE_DAMAGE) if weapon.is_melee else ()).held(low=0)
    )
