"""Calculators for attacks, wounds and grenades."""

from rules.calculators import Figure, calculator, summed
from rules.dice import Dice
from rules.horror import attacks, throws, wounds
from rules.horror.body import Body, Stance
from rules.horror.calculators.shared import AVERAGE, SKILL, Term, check_figures, stat_input
from rules.horror.checks import roll_check
from rules.horror.settings import Settings
from rules.horror.terms import Branch, Skill, Stat, Why
from rules.inputs import Choice, Flag, Number

_DAMAGE = Number("damage", Why.DAMAGE)
_DISTANCE = Number("distance", Why.DISTANCE)
_EXTRA_ACTIONS = Number("extra_actions", Why.EXTRA_ACTIONS, default=0)


def _fighter(settings: Settings, skill: int, **stats: int) -> Body:
    return Body(AVERAGE | stats, dict.fromkeys(Skill, skill), specialises=False, settings=settings)


@calculator(
    "horror.attack",
    SKILL,
    Number("target_agility", Why.TARGET_AGILITY, 1, 10, default=5),
    _EXTRA_ACTIONS,
    Choice("target_stance", Term.TARGET_STANCE, Stance, default=Stance.STANDING),
    Number("parry_skill", Term.PARRY_SKILL, 0, 100, default=None),
)
def attack(
    settings: Settings,
    dice: Dice,
    *,
    skill: int,
    target_agility: int,
    extra_actions: int,
    target_stance: Stance,
    parry_skill: int | None,
) -> list[Figure]:
    target = _fighter(settings, parry_skill or 0, agility=target_agility)
    chance = attacks.attack_chance(
        _fighter(settings, skill), Branch.FISTS, target, target_stance, extra_actions
    )
    check, parried = roll_check(chance, settings, dice, Why.ATTACK), False
    if parry_skill is not None and attacks.can_be_parried(check, settings):
        parried = attacks.roll_parry(
            attacks.parry_chance(target, Branch.FISTS), check.face, settings, dice
        ).parried
    return [*check_figures(check), Figure("parried", Why.PARRIED, parried)]


@calculator(
    "horror.hurt",
    stat_input(Stat.STRENGTH),
    Number("health", Term.HEALTH, -1000),
    _DAMAGE,
    Flag("sharp", Term.SHARP),
)
def hurt(
    settings: Settings, dice: Dice, *, strength: int, health: int, damage: int, sharp: bool
) -> list[Figure]:
    result = wounds.hurt(_fighter(settings, 0, strength=strength), health, damage, dice, sharp=sharp)
    return [
        Figure("health", Term.HEALTH, result.health, f"{health} − {result.damage.total}"),
        Figure("wound", Why.WOUND, result.wound),
        Figure("bleeding", Term.BLEEDING, result.bleeding),
    ]


@calculator(
    "horror.throw",
    SKILL,
    stat_input(Stat.STRENGTH),
    _DISTANCE,
    Flag("thrown_back", Why.THROWN_BACK),
    _EXTRA_ACTIONS,
)
def throw(
    settings: Settings,
    dice: Dice,
    *,
    skill: int,
    strength: int,
    distance: int,
    thrown_back: bool,
    extra_actions: int,
) -> list[Figure]:
    body = _fighter(settings, skill, strength=strength)
    chance = throws.throw_chance(body, distance, thrown_back=thrown_back, extra_actions=extra_actions)
    thrown = throws.roll_throw(chance, settings, dice)
    return [
        *check_figures(thrown.check),
        Figure("scatter", Why.SCATTER, thrown.scatter),
        Figure("direction", Why.DIRECTION, thrown.direction),
    ]


@calculator("horror.blast", _DAMAGE, Number("radius", Term.RADIUS), _DISTANCE, rolls=False)
def blast(settings: Settings, dice: Dice, *, damage: int, radius: int, distance: int) -> list[Figure]:
    return [summed("damage", Why.DAMAGE, throws.blast_damage(damage, radius, distance))]
