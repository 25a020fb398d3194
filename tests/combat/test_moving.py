"""Moving and working doors in a fight."""

import re

import pytest
from django.urls import reverse

from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from campaigns.selectors.journal import cursor_for
from combat.actions import line_up
from combat.order import Order
from scenes.models import Door
from scenes.play.doors import work_door
from tests.grids import brush, cell_of, lay_out, move, place, wall
from tests.helpers import game_state, told, undoes_whole
from tests.scenes.stages import standing
from tests.zone import THUG, end_turn, join, stalker


@pytest.fixture
def ash(gm, player):
    """Speed 3, and first to act."""
    return stalker(gm, player, "Ash", agility=3)


@pytest.fixture
def thug(gm, ash):
    [thug] = join(gm, ash, foes=1, faces=(6, 1))
    lay_out(gm, {ash: (2, 2), thug: (4, 4)}, doors=[(2, 1, 2, 3, {})])
    return thug


def table(client):
    return re.sub(r'(value|data-csrf)="\w{16,}"', "", client.get(reverse("table", args=["test"])).text)


def swing(viewer):
    door = Door.objects.get()
    return work_door(Intent(viewer), door_id=door.pk, open=not door.open)


def test_a_turn_holds_one_move(gm, player, ash, thug):
    with undoes_whole(gm):
        move(player, ash, (5, 0))
    assert cell_of(gm, ash) == (5, 0)
    with pytest.raises(Refusal, match="move is already spent"):
        move(player, ash, (6, 0))
    end_turn(player)
    with pytest.raises(Refusal, match="someone else's turn"):
        move(player, ash, (6, 0))


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ((6, 6), "5 cells away. Movement: at most 3"),
        ((4, 4), "Somebody is standing"),
        ((9, 9), "have not seen"),
        ((2, 2), "already there"),
        ((20, 2), "off the grid"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(gm, player, ash, thug, cell, why):
    brush(gm, "hidden", (9, 9), (9, 9))
    before = game_state()
    with pytest.raises(Refusal, match=why):
        move(player, ash, cell)
    assert game_state() == before


def test_the_gm_may_force_a_move(gm, player, ash, thug):
    entry = move(gm, ash, (15, 2))
    assert cell_of(gm, ash) == (15, 2)
    assert "Too far" in told(gm, entry) and "Too far" not in told(player, entry)


def test_a_move_is_undone_whatever_was_drawn_or_moved_since(gm, player, ash, thug):
    entry = move(player, ash, (3, 1))
    wall(gm, 9, 9, 9, 12)
    place(gm, thug, (7, 7))
    end_turn(player)
    undo(Intent(gm), entry_id=entry.pk)
    assert cell_of(gm, ash) == (2, 2)


def test_a_door_takes_a_cell_from_the_move_that_follows(gm, player, ash, thug):
    with undoes_whole(gm):
        swing(player)
    with pytest.raises(Refusal, match=r"3 cells away\. Movement: at most 2"):
        move(player, ash, (5, 2))
    move(player, ash, (2, 1))
    swing(player)
    with pytest.raises(Refusal, match="no movement is left"):
        swing(player)
    end_turn(player)
    with pytest.raises(Refusal, match="someone else's turn"):
        swing(player)
    end_turn(gm)
    move(player, ash, (5, 1))


def test_what_happens_out_of_sight_changes_nothing_for_a_player(gm, player, ash, thug, client_of):
    brush(gm, "hidden", (4, 0), (19, 19))
    client = client_of(player)
    before = table(client), cursor_for(player)
    assert thug not in before[0]
    wall(gm, 8, 0, 8, 3)
    place(gm, thug, (5, 2))
    move(gm, thug, (6, 2))
    assert (table(client), cursor_for(player)) == before


def test_lifting_the_brush_shows_those_it_covered_but_not_those_the_gm_hid(gm, player, thug, client_of):
    [lurker] = join(gm, foes=1, faces=(3,), hidden=True, creature={**THUG, "name_ru": "Lurker"})
    with undoes_whole(gm):
        brush(gm, "hidden", (4, 0), (19, 19))
    brush(gm, "", (0, 0), (19, 19))
    page = table(client_of(player))
    assert thug in page and lurker not in page and "Lurker" not in page


def test_a_hidden_token_is_not_in_a_players_reach_and_only_stops_the_move(gm, player, ash, thug, client_of):
    client = client_of(player)
    before = table(client)
    [lurker] = join(gm, foes=1, faces=(3,), hidden=True)
    place(gm, lurker, (4, 2))
    assert table(client) == before
    assert "Something is in the way" in told(player, move(player, ash, (4, 2)))
    assert cell_of(gm, ash) == (3, 2)


def test_one_whom_the_gm_shows_is_seen_wherever_it_stands_until_it_moves(gm, player, thug):
    brush(gm, "hidden", (4, 0), (19, 19))
    with undoes_whole(gm):
        assert "comes into view" in told(player, line_up.reveal(Intent(gm), character_id=thug).entry)
    assert standing(player)[thug] == (4, 4)
    move(gm, thug, (5, 5))
    assert thug not in standing(player) and Order.whole(gm.campaign).seat_of(thug).hidden
