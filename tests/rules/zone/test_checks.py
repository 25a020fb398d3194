from fractions import Fraction

import pytest

from rules.dice import Faces
from rules.explain import Common, Part, explained
from rules.zone.checks import chance, check_modifier, needed_for, roll_check, xp_for_check
from rules.zone.settings import DEFAULTS, Settings
from rules.zone.terms import Difficulty, Skill, Stat
from tests.rules.zone.cast import Overruled, stalker


def check(modifier, needed, dice):
    return roll_check(explained(Part(Common.BASE, modifier)), needed, DEFAULTS, dice)


def test_modifiers_of_2_and_1_meet_the_cap_and_the_working_adds_up():
    modifier = check_modifier(stalker(perception=8, skills={"stealth": 96}), Skill.STEALTH)
    parts = [(part.label, part.value) for part in modifier.parts]
    assert parts == [(Skill.STEALTH, 2), (Stat.PERCEPTION, 1), (Common.CAP, -1)]
    assert modifier.total == 2


def test_gear_adds_after_the_cap():
    body = stalker(agility=10, skills={"stealth": 100}, gear={"check.stealth": 1})
    assert check_modifier(body, Skill.STEALTH).total == 3


def test_a_campaign_may_count_the_skill_alone():
    body = stalker(agility=10, skills={"stealth": 20}, settings=Settings(stat_adds_to_skill=False))
    assert check_modifier(body, Skill.STEALTH).total == -1


def test_overload_hinders_the_body_and_not_the_mind():
    body = stalker(carried=99, skills={"athletics": 30, "science": 30})
    assert [check_modifier(body, what).total for what in (Skill.ATHLETICS, Skill.SCIENCE)] == [-1, 0]


@pytest.mark.parametrize(
    ("face", "modifier", "needed", "success"),
    [(3, 1, 4, True), (3, 0, 4, False), (1, 9, 3, False), (6, -9, 6, True)],
)
def test_reaching_the_difficulty_succeeds_but_a_1_fails_and_a_6_succeeds(face, modifier, needed, success):
    assert check(modifier, needed, Faces(face)).success is success


def test_the_range_of_modifiers_spans_one_sixth_to_five_sixths():
    assert [chance(modifier, 4, DEFAULTS) * 6 for modifier in range(-2, 3)] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("sides", [6, 10, 20])
def test_a_normal_check_is_an_even_chance_on_any_die(sides):
    settings = Settings(check_die=sides)
    assert chance(0, needed_for(Difficulty.NORMAL, settings), settings) == Fraction(1, 2)


def test_the_gm_may_overrule_the_modifier_or_the_outcome():
    helped = check(0, 4, Overruled(2, modifier=2))
    assert (helped.success, helped.modifier.parts[-1]) == (True, Part(Common.GM, 2))
    assert not check(0, 4, Overruled(6, success=False)).success


def test_a_success_earns_4_xp_and_a_failure_1():
    assert [xp_for_check(check(0, 4, Faces(face)), DEFAULTS, Faces()) for face in (6, 1)] == [4, 1]
