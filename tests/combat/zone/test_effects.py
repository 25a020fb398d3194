"""An effect of N rounds covers N turns of its bearer."""

import pytest

from campaigns.engine import Intent
from characters.zone.actions.hazards import give_effect
from characters.zone.selectors import zone_figure
from tests.helpers import rolling
from tests.zone import current, end_turn, join, stalker, strike


def give(gm, bearer, rounds, **values):
    effect = {"name_en": "Daze", "seconds": 6 * rounds, **values}
    give_effect(Intent(gm), character_ids=[bearer], effect=effect)


def turns_covered(gm, bearer):
    covered = 0
    for _ in range(12):
        covered += current(gm) == bearer and bool(zone_figure(gm, bearer).conditions)
        end_turn(gm)
    return covered


@pytest.fixture
def trio(gm, player):
    """In their order, with the second one's turn just begun."""
    hero = stalker(gm, player)
    foes = join(gm, hero, foes=2, faces=(6, 4, 1))
    end_turn(gm)
    return [hero, *foes]


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize("place", [0, 1, 2], ids=["has acted", "is about to", "has yet to"])
def test_wherever_the_bearer_is_in_the_round(gm, trio, place, rounds):
    give(gm, trio[place], rounds)
    assert turns_covered(gm, trio[place]) == rounds


def test_a_turn_whose_action_is_spent_does_not_count(gm, trio):
    strike(rolling(gm, 1), trio[1], trio[0])
    give(gm, trio[1], 1)
    end_turn(gm)
    assert turns_covered(gm, trio[1]) == 1


def test_a_hidden_bearer_whose_turn_comes_as_the_round_ends(gm, player):
    join(gm, stalker(gm, player), faces=(6,))
    [lurker] = join(gm, foes=1, faces=(1,), hidden=True)
    give(gm, lurker, 1)
    assert turns_covered(gm, lurker) == 1


@pytest.mark.parametrize("place", [0, 2])
def test_two_rounds_of_burning_burn_twice(gm, trio, place):
    before = zone_figure(gm, trio[place]).health
    give(gm, trio[place], 2, modifiers={"health_per_round": -5})
    assert turns_covered(gm, trio[place]) == 2
    assert zone_figure(gm, trio[place]).health == before - 10
