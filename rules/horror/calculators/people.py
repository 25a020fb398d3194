"""Calculators for checks, characters, growth and the mind."""

from decimal import Decimal

from rules.calculators import Figure, calculator, summed
from rules.dice import Dice
from rules.errors import gettext_noop
from rules.explain import Common, Part, explained
from rules.horror import checks, creation, growth, mind
from rules.horror.body import Body, Stance
from rules.horror.calculators.shared import SKILL, Term, check_figures, stat_input
from rules.horror.settings import Settings
from rules.horror.terms import Bonus, Stat, Why
from rules.inputs import LARGEST_AMOUNT, InputError, Measure, Number

_STRESS = Number("stress", Term.STRESS, 0, mind.TOP_STRESS)


@calculator("horror.check", SKILL, Number("modifier", Common.SITUATION, -1000, 1000, default=0))
def check(settings: Settings, dice: Dice, *, skill: int, modifier: int) -> list[Figure]:
    chance = explained(Part(Term.SKILL, skill)).plus(Part(Common.SITUATION, modifier))
    return check_figures(checks.roll_check(chance, settings, dice))


@calculator(
    "horror.character",
    *map(stat_input, (Stat.STRENGTH, Stat.AGILITY, Stat.SANITY)),
    Measure("carried_kg", Term.CARRIED, default=Decimal(0)),
    rolls=False,
)
def character(settings: Settings, dice: Dice, *, carried_kg: Decimal, **stats: int) -> list[Figure]:
    body = Body(stats, carried=carried_kg, settings=settings)
    limit = body.carry_limit()
    return [
        summed("max_health", Bonus.MAX_HEALTH, body.max_health()),
        summed("carry_kg", Bonus.CARRY, limit),
        summed("max_madness", Term.MAX_MADNESS, body.max_madness()),
        summed("speed", Bonus.SPEED, body.speed()),
        summed("crouch_speed", Stance.CROUCHING, body.speed(Stance.CROUCHING)),
        summed("crawl_speed", Stance.CRAWLING, body.speed(Stance.CRAWLING)),
        summed("run_speed", Why.RUNNING, body.run_speed()),
        Figure("overload_penalty", Why.OVERLOAD, body.overload_penalty(), f"{carried_kg} / {limit.total}"),
    ]


@calculator("horror.skill_cost", Number("target", Term.TARGET_LEVEL, 0, 100), rolls=False)
def skill_cost(settings: Settings, dice: Dice, *, target: int) -> list[Figure]:
    return [summed("cost", Term.COST, creation.skill_cost(target, settings))]


@calculator("horror.advance", SKILL, Number("stat", Term.STAT, 1, 10), stat_input(Stat.INTELLECT))
def advance(settings: Settings, dice: Dice, *, skill: int, stat: int, intellect: int) -> list[Figure]:
    rolled = growth.roll_advance(skill, stat, intellect, dice)
    return [
        Figure("die", Term.DIE, rolled.sides),
        summed("gain", Why.GAIN, rolled.gain),
        Figure("skill", Term.SKILL, rolled.level, f"{skill} + {rolled.gain.total}"),
    ]


@calculator(
    "horror.stress",
    _STRESS,
    Number("madness", Why.MADNESS, 0, 40, default=0),
    stat_input(Stat.SANITY),
    Number("change", Why.STRESS, -LARGEST_AMOUNT),
    rolls=False,
)
def stress_shift(
    settings: Settings, dice: Dice, *, stress: int, madness: int, sanity: int, change: int
) -> list[Figure]:
    most = Body({Stat.SANITY: sanity}).max_madness().total
    if madness > most:
        raise InputError("madness", gettext_noop("With this Sanity, madness stops at %(most)s."), most=most)
    shift = mind.shift_stress(mind.Mind(stress, madness), change, most)
    return [
        Figure("stress", Term.STRESS, shift.mind.stress),
        summed("madness", Why.MADNESS, explained(Part(Common.BASE, madness), *shift.madness.parts)),
        Figure(
            "stage", Term.STAGE, mind.stage_of(shift.mind.madness, most), f"{shift.mind.madness} / {most}"
        ),
        Figure("trauma", Term.TRAUMA, shift.trauma),
    ]


@calculator("horror.stress_spell", _STRESS, Number("minutes", Term.MINUTES), rolls=False)
def stress_spell(settings: Settings, dice: Dice, *, stress: int, minutes: int) -> list[Figure]:
    return [summed("madness_change", Term.MADNESS_CHANGE, mind.spell(stress, minutes * 60, settings))]
