import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from combat.actions import turns
from combat.horror.actions import throws
from combat.horror.models import HorrorGrenade
from tests.grids import brush, lay_out, place, wall
from tests.helpers import rolling, told, undoes_whole
from tests.horror_fights import BRUTE, fighter, health, key_of
from tests.zone import end_turn, join


@pytest.fixture
def ada(gm, player):
    return fighter(gm, player, holding=["t-bomb"])


@pytest.fixture
def field(gm, ada, brute):
    lay_out(gm, {ada: (0, 5), brute: (7, 9)})


def throw(intent, thrower, **aim):
    key = key_of(intent.viewer, thrower, "t-bomb")
    return throws.throw(intent, character_id=thrower, weapon_key=key, aim=aim).entry


def address(gm, ada):
    return reverse("horror-throw", args=["test", ada, key_of(gm, ada, "t-bomb")])


def test_the_dialog_shows_the_chance_and_who_in_sight_is_in_the_blast(gm, player, ada, field, client_of):
    [lurker] = join(gm, foes=1, faces=(1,), hidden=True, creature={**BRUTE, "name_ru": "Lurker"})
    place(gm, lurker, (7, 7))
    dialog = client_of(player, htmx=True).get(address(gm, ada), {"x": 7, "y": 7}).text
    assert ">30%<" in dialog and "Brute (−4)" in dialog  # two cells past Strength 5; two from the centre
    assert "Lurker" not in dialog and lurker not in dialog


def test_a_miss_scatters_and_the_blast_weakens_by_the_cell(gm, player, ada, brute, field):
    with undoes_whole(gm):
        throw(rolling(player, 41, 2, 7), ada, cell=[7, 5])  # missed by 11: two cells down
    assert (HorrorGrenade.objects.get().cell, health(gm, brute), health(gm, ada)) == ((7, 7), 27, 15)


def test_an_unseen_wall_stops_a_grenade_without_showing_itself(gm, player, ada, field, client_of):
    brush(gm, "hidden", (3, 0), (19, 19))
    wall(gm, 4, 0, 4, 20)
    throw(rolling(player, 30, 4), ada, cell=[5, 5])
    assert HorrorGrenade.objects.get().cell == (3, 5)
    assert 'class="charge"' not in client_of(player).get(reverse("table", args=["test"])).text


def test_a_grenade_at_ones_feet_can_be_thrown_back(gm, player, ada, brute, field):
    place(gm, brute, (5, 5))
    throw(rolling(player, 30), ada, cell=[4, 5])
    grenade = HorrorGrenade.objects.get(live=True).pk
    with pytest.raises(Refusal, match="may still throw it back"):
        throws.set_off(Intent(player), character_id=ada, grenade_id=grenade)
    with undoes_whole(gm):
        back = throws.throw_back(
            rolling(gm, 50, 8), character_id=brute, grenade_id=grenade, aim={"cell": [2, 5]}
        )
    assert "50 ≤ 50" in told(gm, back.entry)
    assert (health(gm, ada), health(gm, brute)) == (11, 30)


def test_a_grenade_that_nobody_answers_goes_off_by_itself(gm, player, ada, brute, field):
    throw(rolling(player, 10), ada, cell=[7, 8])
    end_turn(player)
    assert health(gm, brute) == 30
    turns.end_turn(rolling(gm, 6), character_id=brute, round=1)
    assert health(gm, brute) == 26


def test_a_hidden_npc_is_hurt_but_neither_named_nor_waited_for(gm, player, ada, field):
    [lurker] = join(gm, foes=1, faces=(1,), hidden=True, creature={**BRUTE, "name_ru": "Lurker"})
    place(gm, lurker, (4, 5))
    throw(rolling(player, 30, 4), ada, cell=[4, 5])
    assert health(gm, lurker) == 26 and "Lurker" not in told(player)


def test_without_a_grid_the_distances_are_typed(gm, ada, brute, client_of):
    data = {"distance": 6, f"near-{brute}": 1, "faces": "45 1 8"}  # a cell off, so two from the brute
    client_of(gm).post(address(gm, ada), data)
    assert (health(gm, brute), health(gm, ada)) == (26, 15)


@pytest.mark.parametrize("data", [{}, {"x": 10**30, "y": -1}, {"x": "\0", "y": 20}])
def test_a_senseless_aim_throws_nothing(gm, player, ada, field, client_of, data):
    assert client_of(player).post(address(gm, ada), data).status_code == 422
    assert not HorrorGrenade.objects.exists()
