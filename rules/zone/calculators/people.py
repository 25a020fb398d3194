"""Calculators for checks, new characters and levels."""

from dataclasses import replace

from rules.calculators import Figure, calculator, summed
from rules.dice import Dice
from rules.explain import Common, Explained, Part
from rules.expressions import FreeRoll
from rules.inputs import Group, Number, Several
from rules.zone import checks, creation, levels
from rules.zone.body import Body
from rules.zone.calculators.shared import Term, stat_input
from rules.zone.settings import Settings
from rules.zone.terms import Bonus, Difficulty, Skill, Stat, Why


@calculator(
    "zone.check",
    Number("stat", Term.STAT, 1, 10),
    Number("skill", Term.SKILL, 0, 100, default=None),
    Number("situation", Common.SITUATION, -100, 100, default=0),
    Number("difficulty", Term.NEEDED, 0, 100, default=None),
)
def check(
    settings: Settings, dice: Dice, *, stat: int, skill: int | None, situation: int, difficulty: int | None
) -> list[Figure]:
    # Any skill with a single governing stat would do: the working calls them just "skill" and "stat".
    body = Body({Stat.INTELLECT: stat}, {Skill.MEDICINE: skill or 0}, settings=settings)
    names: dict[object, Term] = {Stat.INTELLECT: Term.STAT, Skill.MEDICINE: Term.SKILL}
    own = checks.check_modifier(body, Stat.INTELLECT if skill is None else Skill.MEDICINE)
    modifier = Explained(tuple(replace(part, label=names.get(part.label, part.label)) for part in own.parts))
    modifier = modifier.plus(Part(Common.SITUATION, situation))
    needed = checks.needed_for(Difficulty.NORMAL, settings) if difficulty is None else difficulty
    rolled = checks.roll_check(modifier, needed, settings, dice)
    return [
        summed("modifier", Why.MODIFIER, modifier),
        Figure("total", FreeRoll.TOTAL, rolled.total),
        Figure("difficulty", Term.NEEDED, needed),
        Figure("success", Why.SUCCESS, rolled.success),
        Figure("chance", Term.CHANCE, checks.chance(modifier.total, needed, settings)),
    ]


_STATS = tuple(
    replace(stat_input(stat), default=None) if stat is Stat.RESISTANCE else stat_input(stat) for stat in Stat
)


@calculator(
    "zone.character",
    Group("stats", Term.STATS, _STATS),
    Several("focus", Term.FOCUS, Skill, creation.FOCUS_SKILLS),
    rolls=False,
)
def character(settings: Settings, dice: Dice, *, stats: dict[str, int], focus: list[Skill]) -> list[Figure]:
    body, strength = Body(stats, settings=settings), stats[Stat.STRENGTH]
    skills = tuple(
        summed(skill.value, skill, creation.starting_skill(skill, stats, focus)) for skill in Skill
    )
    return [
        summed("max_health", Bonus.MAX_HEALTH, body.max_health()),
        summed("mental_energy", Bonus.MENTAL_ENERGY, body.mental_energy()),
        summed("load_limit", Bonus.LOAD_LIMIT, body.load_limit()),
        Figure("height", Term.HEIGHT, creation.suggested_height(strength)),
        Figure("weight", Term.WEIGHT, creation.suggested_weight(strength)),
        Figure("skills", Term.SKILLS, skills),
    ]


@calculator("zone.starting_gear")
def starting_gear(settings: Settings, dice: Dice) -> list[Figure]:
    budget = creation.starting_gear(dice)
    return [
        Figure("gear_points", Term.GEAR_POINTS, budget.gear_points),
        Figure("cash", Term.CASH, budget.cash),
    ]


@calculator("zone.level", Number("xp", Why.XP, 0, 10**15), stat_input(Stat.INTELLECT), rolls=False)
def level(settings: Settings, dice: Dice, *, xp: int, intellect: int) -> list[Figure]:
    reached = levels.level_for_xp(xp)
    following, points = levels.xp_for_level(reached + 1), levels.skill_points_per_level(intellect)
    return [
        Figure("level", Term.LEVEL, reached, f"{levels.xp_for_level(reached)} ≤ {xp} < {following}"),
        Figure("next_level_at", Term.NEXT_LEVEL, following),
        Figure(
            "skill_points_per_level",
            Term.SKILL_POINTS,
            points,
            f"min({intellect} × 2, {levels.MAX_SKILL_POINTS})",
        ),
    ]
