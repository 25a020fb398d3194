import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Faces
from rules.zone import creation
from rules.zone.body import skill_modifier, stat_modifier
from rules.zone.game import ZONE
from rules.zone.levels import level_for_xp, skill_points_per_level, xp_for_level
from rules.zone.settings import Settings
from rules.zone.terms import Protection, Stat
from tests.rules.zone.cast import stalker


def test_tables_1_and_2_give_the_modifiers():
    assert [stat_modifier(value) for value in range(1, 11)] == [-2, -1, -1, 0, 0, 0, 0, 1, 1, 2]
    assert [skill_modifier(value) for value in (1, 24, 25, 74, 75, 95, 96, 100)] == [-1, -1, 0, 0, 1, 1, 2, 2]


def test_health_energy_and_load_come_from_the_stats():
    body = stalker(endurance=7, intellect=6, perception=3, mental=4, strength=8)
    assert (body.max_health().total, body.mental_energy().total, body.load_limit().total) == (170, 36, 26)


def test_a_backpack_lifts_the_load_limit():
    assert not stalker(carried=20).overloaded
    assert stalker(carried=21).overloaded
    assert not stalker(carried=21, gear={"load_limit": 1}).overloaded


@pytest.mark.parametrize(
    ("dose", "health", "strength", "perception"),
    [(99, 150, 5, 5), (100, 140, 5, 5), (200, 130, 4, 5), (399, 120, 3, 4), (499, 100, 2, 3)],
)
def test_bands_of_sickness_replace_each_other_and_cut_health_once(dose, health, strength, perception):
    body = stalker(radiation=dose)
    stats = [body.stat(stat).total for stat in (Stat.STRENGTH, Stat.ENDURANCE, Stat.PERCEPTION)]
    assert (body.max_health().total, stats) == (health, [strength, strength, perception])


def test_sickness_leaves_a_stat_at_least_1():
    assert stalker(strength=2, radiation=450).stat(Stat.STRENGTH).total == 1


def test_protection_stops_at_the_campaigns_limit():
    vest = {"protection.bullet": 120}
    assert stalker(gear=vest).protection(Protection.BULLET).total == 100
    assert stalker(gear=vest, settings=Settings(protection_cap=90)).protection(Protection.BULLET).total == 90


def test_agility_gives_speed_and_reaction():
    body = stalker(agility=10, gear={"reaction": 1})
    assert (body.speed().total, body.reaction().total) == (6, 3)


def test_skills_start_as_the_sum_of_their_stats_and_focus_adds_7():
    stats = creation.roll_stats(Faces(2, 3, 4, 5, 6, 7, 8, 9))
    skills = creation.starting_skills(stats, ["medicine", "stealth"])
    assert len(skills) == 19
    assert [skills[name] for name in ("unarmed", "crafting", "medicine", "stealth")] == [6, 11, 13, 17]


def test_table_3_gives_gear_points_and_cash():
    budgets = [creation.starting_gear(Faces(face)) for face in range(1, 7)]
    assert [budget.gear_points for budget in budgets] == [25, 50, 100, 200, 300, 400]
    assert [budget.cash for budget in budgets] == [500, 2000, 4000, 6000, 8000, 12000]


def test_height_and_weight_follow_strength():
    assert (creation.suggested_height(6), creation.suggested_weight(6)) == (173, 80)


def test_levels_fit_table_5():
    assert [xp_for_level(level) // 1000 for level in range(1, 12)] == [0, 2, 5, 9, 14, 20, 27, 35, 44, 54, 65]


@given(st.integers(2, 10**9))
def test_a_level_is_reached_on_its_last_point_however_high(level):
    assert (level_for_xp(xp_for_level(level) - 1), level_for_xp(xp_for_level(level))) == (level - 1, level)


def test_a_level_gives_twice_intellect_and_at_most_14():
    assert [skill_points_per_level(intellect) for intellect in (1, 7, 8)] == [2, 14, 14]


def test_a_stored_setting_that_no_longer_exists_is_ignored():
    assert ZONE.settings({"check_die": 10, "gone": 1}) == Settings(check_die=10)
