"""Dice expressions beyond plain sums."""

import pytest

from rules.dice import Faces
from rules.errors import RuleError
from rules.expressions import parse, split_label


@pytest.mark.parametrize(
    ("text", "faces", "total", "most"),
    [
        ("2d8‑3", (4, 5), 6, 13),
        ("3d4*100", (1, 2, 3), 600, 1200),
        ("(2к6+6) х 5", (1, 2), 45, 90),
        ("1+2×d6-d4", (5, 3), 8, 12),
        ("2xd6", (5,), 10, 12),
        ("4d6kh3", (1, 6, 2, 5), 13, 18),
        ("4d6dl1", (1, 6, 2, 5), 13, 18),
        ("2d20kl+1", (17, 4), 5, 21),
        ("10-(d4+1)", (3,), 6, 8),
    ],
)
def test_products_brackets_and_kept_dice(text, faces, total, most):
    rolled = parse(text).roll(Faces(*faces))
    assert (rolled.total, tuple(face for _, face in rolled.faces), parse(text).most) == (total, faces, most)


def test_the_mean_of_a_product():
    assert parse("(d6+1)*2").twice_mean == 18


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d6+1234567890", "9 digits"),
        ("2d6kh3", "Keep from 1 to 2"),
        ("(" * 500 + "d6" + ")" * 500, "10 deep"),
        ("d6" + "*999999999" * 900, "trillion"),
        ("d6)", "Cannot read “\\)”"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        parse(text)


@pytest.mark.parametrize("label", ["хитрость", "к двери", "Драка", "(тихо)", "damage"])
def test_a_label_is_not_taken_for_dice(label):
    assert split_label(f"1d6 + 2 {label}") == split_label(f"1d6 + 2#{label}") == ("1d6 + 2", label)
