"""Calculators for shots, blows and bleeding."""

from rules.calculators import Figure, calculator
from rules.dice import Dice
from rules.expressions import MAX_SIDES
from rules.inputs import Flag, Number
from rules.zone import wounds
from rules.zone.calculators.shared import DAMAGE, LIMITS, PROTECTION, Term, stat_input, wound_figures
from rules.zone.gear import Accessory, Feature
from rules.zone.settings import Settings
from rules.zone.terms import Stat, Why
from rules.zone.wounds import Limits, Severity


@calculator(
    "zone.gunshot",
    DAMAGE,
    Number("hits", Why.HITS, default=1),
    PROTECTION,
    Flag("large_calibre", Feature.LARGE_CALIBRE),
    Flag("grazing", Term.GRAZING),
    *LIMITS,
)
def gunshot(
    settings: Settings,
    dice: Dice,
    *,
    damage: int,
    hits: int,
    protection: int,
    large_calibre: bool,
    grazing: bool,
    at_least: Severity,
    at_most: Severity,
) -> list[Figure]:
    limits = Limits(at_least, at_most, grazing)
    wound = wounds.gunshot(damage, protection, dice, hits=hits, large_calibre=large_calibre, limits=limits)
    return [Figure("location", Why.LOCATION, wound.location), *wound_figures(wound, f"{damage} × {hits}")]


@calculator("zone.melee", DAMAGE, stat_input(Stat.STRENGTH), PROTECTION, *LIMITS)
def melee(
    settings: Settings,
    dice: Dice,
    *,
    damage: int,
    strength: int,
    protection: int,
    at_least: Severity,
    at_most: Severity,
) -> list[Figure]:
    wound = wounds.melee(damage, strength, protection, dice, limits=Limits(at_least, at_most))
    return wound_figures(wound, f"({damage} + {strength})")


@calculator(
    "zone.burst",
    Number("rounds", Term.ROUNDS, 1, MAX_SIDES),
    Flag("muzzle_brake", Accessory.MUZZLE_BRAKE),
    Flag("bullpup", Feature.BULLPUP),
)
def burst(settings: Settings, dice: Dice, *, rounds: int, muzzle_brake: bool, bullpup: bool) -> list[Figure]:
    hits = wounds.burst_hits(rounds, dice, muzzle_brake=muzzle_brake, bullpup=bullpup)
    formula = f"1 ≤ d{rounds}{' + 1' * muzzle_brake}{' − 1' * bullpup} ≤ {rounds}"
    return [Figure("hits", Why.HITS, hits, formula)]


@calculator("zone.bleeding")
def bleeding(settings: Settings, dice: Dice) -> list[Figure]:
    bleed = wounds.start_bleeding(dice)
    return [
        Figure("severity", Why.BLEEDING_SEVERITY, bleed.severity),
        Figure("per_turn", Why.BLEEDING_RATE, bleed.per_turn),
        Figure("turns", Why.BLEEDING_TURNS, bleed.turns),
        Figure("difficulty", Term.BANDAGING, wounds.bandaging_difficulty(bleed.severity, settings)),
    ]
