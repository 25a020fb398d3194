"""Forecasts of Horror fights."""

import pickle
from dataclasses import replace
from fractions import Fraction

import pytest

from combat.forecast.entrants import creature_entrant, newcomers
from rules.dice import Faces
from rules.forecast import forecast
from tests.horror import campaign  # noqa: F401
from tests.horror_fights import BRUTE, fighter


def ready(gm, character_id):
    [(_, entrant)] = newcomers(gm, [character_id])
    return entrant.snapshot.fighter()


def test_a_duel_with_parries_comes_out_as_its_exact_odds(gm):
    """Any blow that lands fells, so the first to land one wins."""

    def lands(chance, parry):
        """A critical (up to a fifth of the chance) always; another unless the parry passes above it."""
        faces = (100 if face <= chance // 5 else 100 - max(0, parry - face) for face in range(1, chance + 1))
        return Fraction(sum(faces), 100 * 100)

    first, second = lands(40, 70), lands(70, 40)
    either = 1 - (1 - first) * (1 - second)
    frail = {"name_ru": "Frail", "health": 1, "attack_damage": "d4"}
    novice, master = (creature_entrant(gm, {**frail, "skill_level": level}) for level in (40, 70))
    result = forecast([replace(novice, side=0, initiative=2), replace(master, initiative=1)], 10_000)
    assert result.wins.value == pytest.approx(first / either, abs=0.015)
    assert result.rounds.value == pytest.approx(1 / either, abs=0.03)
    assert result.fates[0].dies.value == pytest.approx(1 - first / either, abs=0.015)


def test_drawing_and_reloading_each_take_a_turn(gm, player):
    ada, brute = ready(gm, fighter(gm, player, carrying=["t-gun"])), creature_entrant(gm, BRUTE).snapshot
    spent = []
    for _ in range(9):
        ada.act(brute.fighter(), Faces(90))
        spent.append(ada.ammunition_spent)
    assert spent == [0, 1, 2, 3, 4, 5, 6, 6, 7]
    assert b"django" not in pickle.dumps([ada.snapshot, brute])


def test_a_gun_jams_at_the_fourth_fumble(gm, player):
    ada, brute = ready(gm, fighter(gm, player, holding=["t-gun"])), creature_entrant(gm, BRUTE).snapshot
    for _ in range(6):
        ada.act(brute.fighter(), Faces(100))
    assert ada.ammunition_spent == 4


def test_a_bad_hit_wounds_and_bleeds(gm, player):
    ada = ready(gm, fighter(gm, player))
    before = len(ada.body.sources)
    ada.take_hit(11, Faces(1, 90), sharp=False)
    ada.end_turn()
    assert (ada.health, len(ada.body.sources)) == (15 - 11 - 1, before + 1)
