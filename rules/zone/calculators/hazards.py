"""Calculators for anomalies, radiation, other harm, and healing."""

from rules.calculators import Figure, calculator, summed
from rules.dice import Dice
from rules.explain import Explained
from rules.inputs import Choice, Flag, Number
from rules.zone import anomalies, harm, healing, radiation
from rules.zone.anomalies import AnomalyWhy, Category
from rules.zone.calculators.shared import DAMAGE, LIMITS, PROTECTION, Term, stat_input, through, wound_figures
from rules.zone.harm import HarmWhy
from rules.zone.healing import HealingWhy, Rest
from rules.zone.radiation import Exposure, RadiationWhy
from rules.zone.settings import Settings
from rules.zone.sickness import sickness
from rules.zone.terms import Bonus, Stat, Why
from rules.zone.wounds import Limits, Severity

_HEALTH = Number("health", Term.HEALTH, 1, default=None)
_EXPOSED = (stat_input(Stat.RESISTANCE), PROTECTION, Number("accumulated", Term.ACCUMULATED, default=0))


@calculator(
    "zone.anomaly",
    PROTECTION,
    _HEALTH,
    Choice("category", AnomalyWhy.CATEGORY, Category, default=None),
    *LIMITS,
)
def anomaly(
    settings: Settings,
    dice: Dice,
    *,
    protection: int,
    health: int | None,
    category: Category | None,
    at_least: Severity,
    at_most: Severity,
) -> list[Figure]:
    limits = Limits(at_least, at_most)
    strike = anomalies.strike(protection, dice, category=category, limits=limits)
    assert strike.wound
    figures = [
        Figure("category", AnomalyWhy.CATEGORY, strike.category),
        *wound_figures(strike.wound, str(strike.wound.base)),
    ]
    if health:
        chance = anomalies.chance_to_kill(protection, health, category=category, limits=limits)
        figures.append(Figure("chance_to_kill", Term.CHANCE_TO_KILL, chance))
    return figures


@calculator(
    "zone.damage", DAMAGE, PROTECTION, _HEALTH, Flag("roll_severity", Term.ROLL_SEVERITY, default=True)
)
def plain_damage(
    settings: Settings, dice: Dice, *, damage: int, protection: int, health: int | None, roll_severity: bool
) -> list[Figure]:
    done = harm.plain_damage(damage, protection, dice, roll_severity=roll_severity)
    if done.wound:
        figures = wound_figures(done.wound, str(damage))
    else:
        figures = [Figure("damage", Why.DAMAGE, done.damage, f"{damage}{through(protection)}")]
    if health:
        chance = harm.chance_to_kill(damage, protection, health, roll_severity=roll_severity)
        figures.append(Figure("chance_to_kill", Term.CHANCE_TO_KILL, chance))
    return figures


@calculator("zone.mental", DAMAGE, PROTECTION, Flag("halved", Term.HALVED), rolls=False)
def mental(settings: Settings, dice: Dice, *, damage: int, protection: int, halved: bool) -> list[Figure]:
    drained = harm.mental_damage(damage, protection, dice, halved=halved)
    return [
        Figure("damage", HarmWhy.MENTAL_DAMAGE, drained, f"{damage}{through(protection)}{' / 2' * halved}")
    ]


def _exposure_figures(exposure: Exposure, shield: Explained, formula: str) -> list[Figure]:
    band = sickness(exposure.accumulated)
    labels = (Bonus.MAX_HEALTH, Stat.STRENGTH, Stat.ENDURANCE, Stat.PERCEPTION)
    return [
        summed("shielding", Term.SHIELDING, shield),
        Figure("received", RadiationWhy.RECEIVED, exposure.received, formula),
        Figure("accumulated", Term.ACCUMULATED, exposure.accumulated),
        Figure("lethal", Term.LETHAL, exposure.lethal),
        Figure("lost", Term.LOST, tuple(Figure(each.value, each, getattr(band, each)) for each in labels)),
    ]


@calculator("zone.radiation", Number("dose", Term.DOSE), *_EXPOSED, rolls=False)
def dose(
    settings: Settings, dice: Dice, *, dose: int, resistance: int, protection: int, accumulated: int
) -> list[Figure]:
    shield = radiation.shielding(resistance, protection)
    exposure = radiation.expose(dose, shield.total, accumulated, dice)
    return _exposure_figures(exposure, shield, f"{dose}{through(shield.total)}")


@calculator(
    "zone.emitter",
    Number("emission", RadiationWhy.EMISSION, default=None),
    Number("periods", RadiationWhy.PERIODS, default=None),
    Number("absorption", Term.ABSORPTION, default=0),
    *_EXPOSED,
)
def emitter(
    settings: Settings,
    dice: Dice,
    *,
    emission: int | None,
    periods: int | None,
    absorption: int,
    resistance: int,
    protection: int,
    accumulated: int,
) -> list[Figure]:
    emission = radiation.roll_emission(dice) if emission is None else emission
    periods = radiation.roll_periods(dice) if periods is None else periods
    shield = radiation.shielding(resistance, protection)
    rate = radiation.carried_rate(emission - absorption, shield.total, settings)
    exposure = radiation.carry(rate, periods * radiation.period_seconds(settings), accumulated, dice)
    formula = f"({emission} − {absorption}) × {periods}{through(shield.total) if rate > 0 else ''}"
    return _exposure_figures(exposure, shield, formula)


@calculator(
    "zone.healing",
    Number("missing", Term.MISSING_HEALTH),
    Number("days", Term.DAYS, default=1),
    Choice("rest", Term.REST, Rest, default=Rest.FIELD),
    rolls=False,
)
def rest(settings: Settings, dice: Dice, *, missing: int, days: int, rest: Rest) -> list[Figure]:
    per_day = healing.daily_healing(rest, settings)
    recovery = healing.recover(per_day, days * healing.DAY_SECONDS, missing, dice)
    return [Figure("healed", HealingWhy.HEALED, recovery.healed, f"min({per_day} × {days}, {missing})")]
