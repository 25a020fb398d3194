import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.batch import answer_line
from rules.games import GAMES

CALCULATORS = [each for game in GAMES.values() for each in game.calculators]
STATS = {
    "strength": 6,
    "agility": 4,
    "endurance": 3,
    "charm": 2,
    "intellect": 9,
    "perception": 5,
    "mental": 7,
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


def ask(calc, dice=None, **given):
    return answer_line(json.dumps({"calc": calc, "input": given, "dice": dice, "expect": "ignored"}).encode())


@pytest.mark.parametrize(
    ("calc", "given", "dice", "expected"),
    [
        ("dice.roll", {"expression": "2к4-1"}, [4, 3], {"total": 6}),
        ("zone.character", {"stats": STATS, "focus": ["speech", "blades"]}, [], {"mental_energy": 98}),
        ("zone.level", {"xp": 0, "intellect": 3}, [], {"level": 1, "next_level_at": 2000}),
        ("zone.starting_gear", {}, [1], {"gear_points": 25, "cash": 500}),
        ("zone.check", {"stat": 1, "skill": 0, "situation": -1}, [6], {"modifier": -3, "success": True}),
        ("zone.check", {"stat": 5, "skill": None}, [3], {"modifier": 0, "success": False, "chance": "1/2"}),
        ("zone.burst", {"rounds": 1, "bullpup": True}, [1], {"hits": 1}),
        ("zone.gunshot", {"damage": 10, "grazing": True}, [7, 1], {"location": "head", "damage": 10}),
        ("zone.melee", {"damage": 5, "strength": 5, "at_least": "heavy"}, [1], {"damage": 20}),
        ("zone.bleeding", {}, [2, 6, 1], {"per_turn": 6, "difficulty": 4}),
        ("zone.anomaly", {"category": "young", "health": 150}, [6], {"damage": 150, "chance_to_kill": "1/6"}),
        ("zone.damage", {"damage": 9, "protection": 50, "roll_severity": False}, [], {"damage": 4}),
        ("zone.mental", {"damage": 9, "halved": True}, [], {"damage": 4}),
        ("zone.radiation", {"dose": 200, "resistance": 5}, [], {"received": 170, "lethal": False}),
        ("zone.emitter", {"resistance": 10, "absorption": 2}, [12, 3], {"received": 21}),
        ("zone.healing", {"missing": 99, "days": 3, "rest": "safe"}, [], {"healed": 60}),
        ("zone.stash", {"threat": 5}, [1, 2, 1, 11, 2, 7], {"kinds": ["components", "gm_choice"]}),
        ("zone.encounter", {}, [7], {"kind": "message"}),
        ("zone.price", {"cost": 99, "charm": 1}, [], {"asks": 119, "offers": 39}),
        ("zone.price", {"cost": 1, "quantity": 30, "charm": 5}, [], {"asks": 30, "offers": 15}),
    ],
)
def test_each_calculator_answers_a_worked_example(calc, given, dice, expected):
    result = ask(calc, dice, **given)["result"]
    assert {key: result[key] for key in expected} == expected


def test_the_steps_give_the_dice_and_the_working():
    roll, modifier = ask("zone.check", [3], stat=10, skill=80)["steps"]
    assert roll == {"roll": "check", "sides": 6, "face": 3}
    assert [(part["label"], part["value"]) for part in modifier["parts"]] == [
        ("skill", 1),
        ("stat", 2),
        ("cap", -1),
    ]


def test_without_dice_it_rolls():
    assert 3 <= ask("dice.roll", expression="3d6")["result"]["total"] <= 18


@pytest.mark.parametrize(
    ("calc", "given", "dice", "cause"),
    [
        ("zone.nothing", {}, [], "Unknown calculator 'zone.nothing'"),
        (["zone.mental"], {}, [], "Unknown calculator"),
        ("zone.mental", {}, [], "damage: This value is required"),
        ("zone.mental", {"damage": -1}, [], "damage: Give a whole number"),
        ("zone.mental", {"damage": True}, [], "not True"),
        ("zone.mental", {"damage": 2.0}, [], "not 2.0"),
        ("zone.mental", {"damage": 10**400}, [], "damage: Give a whole number"),
        (
            "zone.mental",
            {"damage": 1, "protection": 101},
            [],
            "protection: Give a whole number from 0 to 100",
        ),
        ("zone.mental", {"damage": 1, "protecton": 5}, [], "no input 'protecton'"),
        ("zone.encounter", {"has_comms": 1}, [1], "true or false"),
        ("zone.anomaly", {"category": "old"}, [1], "'old' is not one of"),
        ("zone.character", {"stats": {**STATS, "charm": 11}, "focus": []}, [], "stats.charm"),
        ("zone.character", {"stats": STATS, "focus": ["speech"]}, [], "exactly 2"),
        ("zone.character", {"stats": STATS, "focus": ["speech", "speech"]}, [], "all different"),
        ("zone.character", {"stats": STATS, "focus": ["speech", "flying"]}, [], "'flying'"),
        ("zone.bleeding", {}, [5, 1, 1], "A d4 has no face 5"),
        ("zone.bleeding", {}, [1, 1], "Too few dice"),
        ("zone.bleeding", {}, [], "Too few dice"),
        ("zone.bleeding", {}, [1, 1, True], "dice: Give a list of whole numbers"),
        ("dice.roll", {"expression": 6}, [], "Give text"),
    ],
)
def test_a_bad_request_is_answered_with_its_cause(calc, given, dice, cause):
    assert cause in ask(calc, dice, **given)["error"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{", "not JSON"),
        (b"[]", "JSON object"),
        (b"\xff", "UTF-8"),
        (b"9" * 9999, "too long"),
        (b"[" * 10**5, "deeply"),
    ],
    ids=["broken", "list", "bytes", "long", "deep"],
)
def test_an_unreadable_line_is_answered_with_its_cause(line, cause):
    assert cause in answer_line(line)["error"]


@given(st.sampled_from(CALCULATORS), st.data())
def test_no_input_crashes_a_calculator(calculator, data):
    values = st.fixed_dictionaries(
        {}, optional={each.name: st.integers(0, 10) | JSON for each in calculator.inputs}
    )
    answer = ask(calculator.name, data.draw(st.lists(st.integers(1, 6)) | JSON), **data.draw(values))
    assert set(json.loads(json.dumps(answer))) in ({"error"}, {"result", "steps"})
