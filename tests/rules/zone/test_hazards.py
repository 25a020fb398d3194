from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Faces
from rules.zone import anomalies, harm, healing, radiation
from rules.zone.anomalies import Category
from rules.zone.harm import HarmKind
from rules.zone.healing import Rest
from rules.zone.settings import DEFAULTS, Settings
from rules.zone.terms import Protection
from rules.zone.wounds import Limits, Severity
from tests.rules.zone.cast import Overruled, stalker

HOUR, DAY = 3600, 86400
PIECES = st.lists(st.integers(0, 2 * DAY), max_size=8)


def test_table_14_gives_an_anomalys_damage():
    assert [anomalies.strike(0, Faces(face, 1)).damage for face in range(1, 7)] == [50, 80, 80, 130, 200, 300]


def test_a_known_category_rolls_only_severity():
    assert anomalies.strike(25, Faces(3), category=Category.STRONG).damage == 146  # 130 × 1.5 × 0.75


def test_an_always_lethal_anomaly_ignores_any_gear():
    assert anomalies.lethal_strike(187, Faces()).damage == 187


def test_an_ordinary_anomaly_kills_at_160_health_on_a_5_or_6():
    assert anomalies.chance_to_kill(0, 160, category=Category.ORDINARY) == Fraction(1, 3)
    assert (
        anomalies.chance_to_kill(0, 160, category=Category.ORDINARY, limits=Limits(ceiling=Severity.MEDIUM))
        == 0
    )


@given(st.integers(0, 100), st.integers(1, 400))
def test_the_chance_to_kill_is_the_share_of_throws_that_do(protection, health):
    deaths = sum(
        anomalies.strike(protection, Faces(*faces)).damage >= health
        for faces in product(range(1, 7), repeat=2)
    )
    assert anomalies.chance_to_kill(protection, health) == Fraction(deaths, 36)


def test_perception_notices_agility_escapes_and_mental_power_resists():
    checks = {"perception": anomalies.notice, "agility": anomalies.escape, "mental": harm.resist_mental}
    for stat, other in product(checks, repeat=2):
        assert checks[other](stalker(**{stat: 8}), Faces(3)).success == (stat == other)


def test_cold_meets_thermal_protection_and_germs_meet_chemical():
    assert (HarmKind.COLD.protection, HarmKind.BIOLOGICAL.protection) == (
        Protection.THERMAL,
        Protection.CHEMICAL,
    )


def test_a_fall_may_skip_the_severity_roll():
    assert harm.plain_damage(45, 10, Faces(6)).damage == 121
    assert harm.plain_damage(45, 10, Faces(), roll_severity=False).damage == 40
    assert [harm.chance_to_kill(45, 10, health, roll_severity=False) for health in (40, 41)] == [1, 0]


def test_a_resisted_mental_attack_is_halved():
    assert [harm.mental_damage(45, 30, Faces(), halved=halved) for halved in (False, True)] == [31, 15]


def test_a_night_restores_mental_energy():
    assert harm.mental_energy_after_night(10, 60, DEFAULTS) == 60
    assert harm.mental_energy_after_night(10, 60, Settings(night_restores_percent=50)) == 40


@pytest.mark.parametrize(("resistance", "protection", "received"), [(1, 0, 97), (10, 45, 25), (10, 95, 0)])
def test_resistance_and_gear_add_up_against_a_dose(resistance, protection, received):
    assert (
        radiation.expose(100, radiation.shielding(resistance, protection).total, 0, Faces()).received
        == received
    )


def test_500_is_lethal():
    assert [radiation.expose(dose, 0, 400, Faces()).lethal for dose in (99, 100)] == [False, True]


def test_an_emitter_gives_its_emission_each_hour_through_the_shielding():
    exposure = radiation.carry(radiation.carried_rate(7, 30, DEFAULTS), 3 * HOUR, 10, Faces())
    assert (exposure.accumulated, exposure.fraction) == (24, Fraction(7, 10))


def test_absorbers_draw_radiation_out_down_to_nothing():
    rate = radiation.carried_rate(-4, 90, DEFAULTS)
    assert [radiation.carry(rate, hours * HOUR, 10, Faces()).accumulated for hours in (2, 3)] == [2, 0]


@given(st.integers(-20, 20), st.integers(0, 100), PIECES)
def test_carrying_in_pieces_equals_one_step(emission, shield, pieces):
    rate, state = radiation.carried_rate(emission, shield, DEFAULTS), radiation.Exposure(0, 50)
    for seconds in pieces:
        state = radiation.carry(rate, seconds, state.accumulated, Faces(), state.fraction)
    whole = radiation.carry(rate, sum(pieces), 50, Faces())
    assert (state.accumulated, state.fraction) == (whole.accumulated, whole.fraction)


def test_rest_heals_5_20_or_40_a_day_and_no_more_than_is_missing():
    rates = [healing.daily_healing(rest, DEFAULTS) for rest in Rest]
    assert [healing.recover(rate, 2 * DAY, 60, Faces()).healed for rate in rates] == [10, 40, 60]


@given(st.integers(0, 40), st.integers(0, 200), PIECES)
def test_resting_in_pieces_equals_one_step(per_day, missing, pieces):
    healed, fraction = 0, Fraction(0)
    for seconds in pieces:
        step = healing.recover(per_day, seconds, missing - healed, Faces(), fraction)
        healed, fraction = healed + step.healed, step.fraction
    assert healed == min(missing, per_day * sum(pieces) // DAY)


def test_the_gm_may_overrule_any_hazard():
    assert anomalies.lethal_strike(150, Overruled(damage=149)).damage == 149
    assert radiation.expose(100, 0, 5, Overruled(radiation_received=1)).accumulated == 6
    assert harm.mental_damage(50, 0, Overruled(mental_damage=2)) == 2
    assert healing.recover(5, DAY, 30, Overruled(healed=12)).healed == 12
