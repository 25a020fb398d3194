from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Faces, RandomDice
from rules.errors import RuleError
from rules.expressions import FreeRoll, parse


def throws(dice, count=200):
    return [dice.roll(6, FreeRoll.DIE) for _ in range(count)]


def test_seeded_dice_repeat_and_show_every_face():
    assert throws(RandomDice(1)) == throws(RandomDice(1)) != throws(RandomDice(2))
    assert set(throws(RandomDice(1))) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(("faces", "cause"), [((7,), "no face 7"), ((0,), "no face 0"), ((), "Too few dice")])
def test_typed_faces_must_exist_and_suffice(faces, cause):
    with pytest.raises(RuleError, match=cause):
        Faces(*faces).roll(6, FreeRoll.DIE)


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2К6 + 1", (3, 4), 8),
        ("Д20−5", (2,), -3),
        (" 1 D 8 ", (8,), 8),
        ("к%", (64,), 64),
        ("10-1d4+2d6", (3, 1, 2), 10),
        ("7", (), 7),
        ("1000d1000", (1000,) * 1000, 1_000_000),
    ],
)
def test_expressions_are_rolled_left_to_right(text, faces, total):
    assert parse(text).roll(Faces(*faces)).total == total


@pytest.mark.parametrize(
    "text",
    ["", "d", "2d6+", "2d6 3", "d0", "0d6", "d1001", "1001d6", "600d6+401d6", "2x6", "1+" * 9000 + "1"],
)
def test_nonsense_and_excess_are_refused(text):
    with pytest.raises(RuleError):
        parse(text)


@given(st.text(max_size=30) | st.text("0123456789dDдКк%+-− \t", max_size=30))
def test_any_text_either_rolls_or_is_refused_politely(text):
    with suppress(RuleError):
        assert all(1 <= face <= sides for sides, face in parse(text).roll(RandomDice(0)).faces)


@given(
    st.lists(st.tuples(st.integers(1, 9), st.integers(1, 100)), min_size=1, max_size=5), st.integers(0, 99)
)
def test_the_total_is_the_sum_of_the_faces_and_the_bonus(terms, bonus):
    rolled = parse("+".join(f"{count}d{sides}" for count, sides in terms) + f"-{bonus}").roll(RandomDice(3))
    assert [sides for sides, _ in rolled.faces] == [sides for count, sides in terms for _ in range(count)]
    assert rolled.total == sum(face for _, face in rolled.faces) - bonus
