import re

import pytest
from django.urls import reverse

from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from campaigns.models import Clock
from campaigns.selectors.journal import cursor_for
from characters.actions import health, roster
from characters.zone.figure import ZoneFigure
from characters.zone.selectors import zone_figure
from combat.actions import line_up, turns
from combat.order import Order
from tests.helpers import game_state, rolling, told, undoes_whole
from tests.zone import THUG, current, end_turn, item_of, join, stalker, stock, strike


@pytest.fixture
def pair(gm, player, teammate):
    """Ash (initiative 6), then Birch (2)."""
    ash, birch = stalker(gm, player, "Ash"), stalker(gm, teammate, "Birch")
    join(gm, ash, birch, faces=(6, 2))
    return ash, birch


def table(client):
    """The page without its one-time tokens."""
    return re.sub(r'(value|data-csrf)="\w{16,}"', "", client.get(reverse("table", args=["test"])).text)


def test_turns_follow_initiative_and_a_round_takes_six_seconds(gm, pair):
    start, seen = Clock.objects.get().seconds, []
    for _ in range(3):
        seen.append(current(gm))
        end_turn(gm)
    assert seen == [pair[0], pair[1], pair[0]]
    assert (Order.whole(gm.campaign).fight.round, Clock.objects.get().seconds - start) == (2, 6)


def test_a_hidden_enemys_arrival_and_turn_change_nothing_that_players_see(
    gm, player, teammate, pair, client_of
):
    client = client_of(teammate)
    before = table(client)
    [lurker] = join(gm, foes=1, faces=(4,), hidden=True)
    assert table(client) == before

    end_turn(player)
    assert (current(gm), current(teammate)) == (lurker, pair[1])
    during, cursor = table(client), cursor_for(teammate)
    assert "Thug" not in during
    end_turn(gm)
    assert (current(gm), table(client), cursor_for(teammate)) == (pair[1], during, cursor)


def test_a_player_need_not_wait_for_a_hidden_turn_and_it_is_not_lost(gm, player, teammate, pair):
    [lurker] = join(gm, foes=1, faces=(4,), hidden=True)
    end_turn(player)
    end_turn(teammate)
    assert (current(gm), current(player)) == (lurker, pair[0])


def test_a_hidden_enemy_is_no_target_and_its_shot_does_not_name_it(gm, player, pair, client_of):
    [lurker] = join(gm, foes=1, faces=(4,), hidden=True)
    url = reverse("zone-attack", args=["test", pair[0], "fists"])
    assert lurker not in client_of(player).get(url).text
    assert client_of(player).post(url, {"target": lurker}).status_code == 422
    entry = strike(Intent(gm, faces=(1,), fixed={"reveal-d6-1": 1}), lurker, pair[0])
    assert "Someone unseen → Ash" in told(player, entry)
    assert "Thug" not in told(player)


def test_the_numbers_that_players_see_have_no_gaps(gm, player, pair):
    join(gm, foes=2, faces=(1, 1))
    [lurker] = join(gm, foes=1, faces=(1,), hidden=True)
    join(gm, foes=1, faces=(1,))
    line_up.reveal(Intent(gm), character_id=lurker)
    names = [str(seat.figure) for seat in Order.whole(player.campaign).seats if seat.figure.character.is_npc]
    assert names == ["Thug 1", "Thug 2", "Thug 4", "Thug 3"]


def test_changing_the_order_during_a_bleeding_characters_turn_keeps_the_turn_and_bleeds_once(gm, pair):
    ash, birch = pair
    [thug] = join(gm, foes=1, faces=(1,))
    strike(rolling(gm, 6, 4, 5, 1, 1, 3, 6), thug, ash)  # 40 damage, then 3 a turn
    [late] = join(gm, foes=1, faces=(6,), creature={**THUG, "agility": 10})
    turns.set_initiative(Intent(gm), character_id=ash, initiative=0)
    turns.set_initiative(Intent(gm), character_id=birch, initiative=20)
    seen = []
    while Order.whole(gm.campaign).fight.round == 1:
        seen.append(current(gm))
        end_turn(gm)
    assert seen == [ash, birch, late, thug]
    assert zone_figure(gm, ash).health == 150 - 40 - 3


def test_a_newcomer_whose_place_has_passed_waits_for_the_next_round(gm, pair):
    end_turn(gm)
    [late] = join(gm, foes=1, faces=(4,))
    end_turn(gm)
    assert (current(gm), Order.whole(gm.campaign).fight.round) == (pair[0], 2)
    end_turn(gm)
    assert current(gm) == late


def test_when_the_first_dies_the_second_opens_the_new_round(gm, pair):
    join(gm, foes=1, faces=(1,))
    end_turn(gm)
    health.change_health(Intent(gm), character_id=pair[0], value=-500)
    roster.confirm_death(Intent(gm), character_id=pair[0])
    end_turn(gm)
    end_turn(gm)
    assert (current(gm), Order.whole(gm.campaign).fight.round) == (pair[1], 2)


def test_when_the_current_one_leaves_the_next_acts(gm, pair):
    with undoes_whole(gm):
        line_up.leave(Intent(gm), character_id=pair[0])
    assert current(gm) == pair[1]


def test_a_deleted_npc_comes_back_with_wounds_gear_and_place(gm, pair):
    stock("t-vest")
    [thug] = join(gm, foes=1, faces=(4,), creature={**THUG, "gear": {"t-vest": 1}})
    health.change_health(Intent(gm), character_id=thug, value=-30)
    end_turn(gm)
    before = game_state()
    entry = roster.delete(Intent(gm), character_id=thug).entry
    assert current(gm) == pair[1]
    undo(Intent(gm), entry_id=entry.pk)
    assert game_state() == before
    assert (current(gm), zone_figure(gm, thug).health, item_of(gm, thug, "t-vest").place) == (
        thug,
        70,
        "worn",
    )


def test_a_second_tap_on_end_turn_does_not_skip_the_next_one(gm, pair):
    turns.end_turn(Intent(gm), character_id=pair[0], round=1)
    with pytest.raises(Refusal, match="already over"):
        turns.end_turn(Intent(gm), character_id=pair[0], round=1)
    assert current(gm) == pair[1]


def test_one_who_delays_goes_last_or_when_they_step_in(gm, player, pair):
    first, second = join(gm, foes=2, faces=(1, 1))
    turns.delay(Intent(player), character_id=pair[0], round=1)
    assert current(gm) == pair[1]
    end_turn(gm)
    assert current(gm) == first
    turns.step_in(Intent(player), character_id=pair[0])
    end_turn(gm)
    assert current(gm) == pair[0]
    turns.delay(Intent(player), character_id=pair[0], round=1)
    assert current(gm) == second
    end_turn(gm)
    with pytest.raises(Refusal, match="Nobody is left"):
        turns.delay(Intent(player), character_id=pair[0], round=1)


def test_an_npc_comes_from_one_line_of_numbers(gm, pair, client_of):
    numbers = {"health": 60, "damage": 15, "armour": 20, "accuracy": 1, "reaction": 2, "xp": 5}
    data = {"name": "Boar", "count": 1, "faces": "3", **numbers}
    client_of(gm).post(reverse("join-by-numbers", args=["test"]), data)
    [seat] = [seat for seat in Order.whole(gm.campaign).seats if str(seat.figure) == "Boar"]
    assert (seat.combatant.initiative, seat.figure.health) == (5, 60)
    strike(rolling(gm, 3, 1), seat.figure.pk, pair[0])
    assert zone_figure(gm, pair[0]).health == 150 - (15 + 5)


def test_a_rows_menu_is_the_gms_alone_and_gives_the_turn_to_whoever_has_it_not(gm, player, pair, client_of):
    acting, waiting = (reverse("row-menu", args=["test", key]) for key in pair)
    giving = [reverse("give-turn", args=["test", key]) for key in pair]

    assert waiting in table(client_of(gm))
    assert giving[0] not in client_of(gm).get(acting).text
    assert giving[1] in client_of(gm).get(waiting).text
    assert client_of(player).get(acting).status_code == 404


def test_a_glance_at_the_order_moves_on_past_the_fallen_as_the_whole_does(gm, pair, monkeypatch):
    ash, birch = pair
    assert [seat.figure.pk for seat in Order.at_a_glance(gm.campaign).seats] == [ash]

    monkeypatch.setattr(ZoneFigure, "is_down", property(lambda figure: figure.pk == ash))
    order = Order.at_a_glance(gm.campaign)
    assert (order.current(for_gm=True).figure.pk, order.fight.round) == (birch, 1)
