import json
from decimal import Decimal

import pytest

from rules.batch import answer_line
from rules.dice import Faces
from rules.explain import Named, Source
from rules.horror import attacks, creation
from rules.horror.body import Body
from rules.horror.checks import chance_of, outcome_of
from rules.horror.gear import Gear, Kind
from rules.horror.mind import spell
from rules.horror.settings import DEFAULTS, Settings
from rules.horror.terms import Branch, Skill, Stat

AVERAGE = dict.fromkeys(Stat, 5)


def ask(name, *dice, **given):
    return answer_line(json.dumps({"calc": f"horror.{name}", "input": given, "dice": dice}).encode())


def calc(name, *dice, **given):
    return ask(name, *dice, **given)["result"]


@pytest.mark.parametrize(
    ("face", "chance", "outcome"),
    [
        (10, 54, "critical"),
        (11, 54, "success"),
        (54, 54, "success"),
        (55, 54, "failure"),
        (95, 54, "failure"),
        (96, 54, "fumble"),
        (1, 3, "critical"),
        (1, 0, "failure"),
        (99, 99, "success"),
        (100, 100, "fumble"),
    ],
)
def test_the_faces_of_a_check(face, chance, outcome):
    assert outcome_of(face, chance, DEFAULTS) == outcome


def test_fixed_criticals_need_a_success():
    fixed = Settings(fixed_criticals=True)
    assert [outcome_of(face, chance, fixed) for face, chance in ((5, 10), (6, 90), (4, 3))] == [
        "critical",
        "success",
        "failure",
    ]


def test_a_skill_of_100_costs_235_or_the_books_240():
    assert [creation.skill_cost(level, DEFAULTS).total for level in (15, 50, 51, 60, 100)] == [
        0,
        35,
        37,
        55,
        235,
    ]
    assert creation.skill_cost(100, Settings(early_price_bands=True)).total == 240


@pytest.mark.parametrize(("kg", "penalty"), [(20, 0), (20.5, 10), (39.9, 10), (40, 20), (60, 30)])
def test_overload_grows_with_each_multiple_of_the_limit(kg, penalty):
    assert calc("character", strength=5, agility=5, sanity=5, carried_kg=kg)["overload_penalty"] == penalty


def test_overload_and_madness_each_reach_only_their_own_checks():
    body = Body(AVERAGE, dict.fromkeys(Skill, 40), carried=Decimal(21), stage=3)
    rolled = (
        Stat.STRENGTH,
        Skill.LOCKPICKING,
        Stat.INTELLECT,
        Skill.MEDICINE,
        Skill.PERSUASION,
        Skill.CONTACT,
    )
    assert [chance_of(body, what).total for what in rolled] == [40, 30, 50, 25, 25, 40]


def test_the_other_branch_stays_at_50():
    body = Body(AVERAGE, {"shooting": 70}, {"shooting": "heavy_arms"})
    assert [body.level(what).total for what in (Branch.HEAVY_ARMS, Branch.LIGHT_ARMS)] == [70, 50]


@pytest.mark.parametrize(
    ("stress", "change", "after"),
    [
        (5, -7, (0, 15)),
        (5, -4, (1, 10)),
        (3, -3, (0, 12)),
        (0, -1, (0, 11)),
        (10, -5, (5, 11)),
        (9, 1, (10, 8)),
        (10, 3, (10, 7)),
        (0, 0, (0, 10)),
        (1, -30, (0, 20)),
    ],
)
def test_thresholds_and_overflow(stress, change, after):
    result = calc("stress", stress=stress, madness=10, sanity=5, change=change)
    assert (result["stress"], result["madness"], result["trauma"]) == (*after, change <= -5)


def test_a_timer_fires_once_unless_it_repeats():
    assert [spell(2, seconds, DEFAULTS).total for seconds in (10_800, 10_801, 99_999)] == [0, 1, 1]
    assert spell(8, 3 * 28_800, Settings(timers_repeat=True)).total == -2


def test_an_advance_adds_intellect_before_halving():
    assert calc("advance", 7, skill=41, stat=4, intellect=10)["skill"] == 46
    assert calc("advance", 7, skill=40, stat=4, intellect=10)["skill"] == 51
    assert calc("advance", 1, skill=41, stat=4, intellect=1)["skill"] == 42


def test_a_parry_must_succeed_and_beat_the_attack_and_never_meets_a_critical():
    def parried(*dice):
        return calc("attack", *dice, skill=60, parry_skill=50)["parried"]

    assert [parried(30, 31), parried(30, 30), parried(30, 51), parried(12)] == [True, False, False, False]


def test_a_critical_hit_deals_the_most_and_only_melee_takes_its_bonus():
    body = Body(AVERAGE, sources=(Source(Named("рука"), {"bonus.melee_damage": 1}),))
    gun = Gear(Named("ружьё"), Kind.WEAPON, damage="2d6+1", branch=Branch.HEAVY_ARMS)
    assert attacks.roll_damage(body, gun, Faces(), critical=True).total == 13
    assert attacks.roll_damage(body, Gear(Named("нож"), Kind.WEAPON, damage="d6"), Faces(4)).total == 5


def test_a_fumbled_certainty_still_scatters_a_cell():
    result = calc("throw", 100, 2, skill=100, strength=5, distance=5)
    assert (result["scatter"], result["direction"]) == (1, "down")


def test_a_blast_ends_at_its_radius():
    assert [calc("blast", damage=9, radius=2, distance=cells)["damage"] for cells in range(4)] == [9, 7, 5, 0]


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("stress", {"stress": 5, "madness": 9, "sanity": 2, "change": 1}, "madness"),
        ("character", {"strength": 5, "agility": 5, "sanity": 5, "carried_kg": float("nan")}, "carried_kg"),
        ("attack", {"skill": 5, "target_stance": "flying"}, "target_stance"),
    ],
)
def test_a_bad_input_is_named(name, given, cause):
    assert ask(name, **given)["error"].startswith(cause)
