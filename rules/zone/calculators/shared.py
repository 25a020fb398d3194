"""The labels, inputs and figures that Zone's calculators have in common."""

from enum import StrEnum, auto

from rules.calculators import Figure
from rules.inputs import Choice, Number
from rules.zone.terms import Stat, Why
from rules.zone.wounds import Severity, Wound


class Term(StrEnum):
    ABSORPTION = auto()
    ACCUMULATED = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    ATTITUDE = auto()
    BANDAGING = auto()
    CASH = auto()
    CHANCE = auto()
    CHANCE_TO_KILL = auto()
    COST = auto()
    COUNT = auto()
    DAYS = auto()
    DOSE = auto()
    FINDS = auto()
    FOCUS = auto()
    GEAR_POINTS = auto()
    GRAZING = auto()
    GUARDS = auto()
    HALVED = auto()
    HAS_COMMS = auto()
    HEALTH = auto()
    HEIGHT = auto()
    LETHAL = auto()
    LEVEL = auto()
    LOST = auto()
    MISSING_HEALTH = auto()
    NEEDED = auto()
    NEXT_LEVEL = auto()
    PROTECTION = auto()
    REST = auto()
    ROLL_SEVERITY = auto()
    ROUNDS = auto()
    SHIELDING = auto()
    SKILL = auto()
    SKILL_POINTS = auto()
    SKILLS = auto()
    STAT = auto()
    STATS = auto()
    THREAT = auto()
    TRADER_ASKS = auto()
    TRADER_OFFERS = auto()
    WEIGHT = auto()


DAMAGE = Number("damage", Why.DAMAGE)
PROTECTION = Number("protection", Term.PROTECTION, 0, 100, default=0)
LIMITS = (
    Choice("at_least", Term.AT_LEAST, Severity, default=Severity.LIGHT),
    Choice("at_most", Term.AT_MOST, Severity, default=Severity.CRITICAL),
)


def stat_input(stat: Stat) -> Number:
    return Number(stat.value, stat, 1, 10)


def through(protection: int) -> str:
    return f" × (100 − {protection}) / 100"


def wound_figures(wound: Wound, base: str) -> list[Figure]:
    """`base` is the formula up to the severity's multiplier."""
    multiplier = f"× {float(wound.severity.multiplier):g}"
    return [
        Figure("severity", Why.SEVERITY, wound.severity, multiplier),
        Figure("damage", Why.DAMAGE, wound.damage, f"{base} {multiplier}{through(wound.protection)}"),
    ]
