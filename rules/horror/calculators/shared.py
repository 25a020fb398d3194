"""The labels, inputs and figures that Horror's calculators have in common."""

from dataclasses import replace
from enum import StrEnum, auto

from rules.calculators import Figure, summed
from rules.explain import Explained
from rules.horror.checks import Check
from rules.horror.terms import Skill, Stat, Why
from rules.inputs import Number


class Term(StrEnum):
    CARRIED = auto()
    COST = auto()
    DIE = auto()
    HEALTH = auto()
    BLEEDING = auto()
    MADNESS_CHANGE = auto()
    MAX_MADNESS = auto()
    MINUTES = auto()
    OUTCOME = auto()
    PARRY_SKILL = auto()
    RADIUS = auto()
    SHARP = auto()
    SKILL = auto()
    STAGE = auto()
    STAT = auto()
    STRESS = auto()
    TARGET_LEVEL = auto()
    TARGET_STANCE = auto()
    TRAUMA = auto()


SKILL = Number("skill", Term.SKILL, 0, 100)
AVERAGE = {stat.value: 5 for stat in Stat}


def stat_input(stat: Stat) -> Number:
    return Number(stat.value, stat, 1, 10)


def unnamed(chance: Explained) -> Explained:
    """A calculator borrows some skill to roll; its working calls that just "skill"."""
    parts = (replace(p, label=Term.SKILL) if isinstance(p.label, Skill) else p for p in chance.parts)
    return Explained(tuple(parts))


def check_figures(check: Check) -> list[Figure]:
    return [
        summed("chance", Why.CHANCE, unnamed(check.chance)),
        Figure("outcome", Term.OUTCOME, check.outcome),
    ]
