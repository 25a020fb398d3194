import pytest
from django.urls import reverse

from campaigns.actions.undo import amend
from campaigns.engine import Intent, Refusal
from campaigns.models import Clock
from characters.actions import items
from characters.actions.health import change_health
from characters.horror.selectors import horror_figure
from combat.actions import line_up
from combat.horror.actions import aid, attacks, moves, weapons
from combat.horror.models import HorrorBlow
from tests.grids import lay_out, move
from tests.helpers import rolling, told, undoes_whole
from tests.horror_fights import BRUTE, fighter, health, hit, key_of
from tests.zone import end_turn, join


def test_the_dialog_shows_the_chance_that_is_then_rolled(gm, player, ada, brute, client_of):
    moves.move(Intent(gm), character_id=brute, gait="crouch")
    address = reverse("horror-attack", args=["test", ada, key_of(gm, ada, "t-gun")])
    assert ">30%<" in client_of(gm).get(address).text  # 50, −10 for Agility 7, −10 for crouching
    guess = client_of(player).get(address).text  # the crouch shows, and the Agility does not
    assert ">40%<" in guess and "an average target" in guess and "− 7" not in guess
    with undoes_whole(gm):
        entry = hit(rolling(player, 30, 4), ada, brute, "t-gun")
    assert "30 ≤ 30" in told(player, entry) and "Rounds left: 5/6" in told(player, entry)
    assert health(gm, brute) == 26


def test_each_further_major_action_costs_thirty_and_an_amendment_keeps_its_place(gm, player, ada, brute):
    first, second = (hit(rolling(player, 90), ada, brute, "t-gun") for _ in range(2))
    assert "90 > 40" in told(player, first) and "90 > 10" in told(player, second)
    end_turn(player)
    amended = amend(Intent(gm), entry_id=second.pk, values={"attack-d100-1": 11}).entry
    assert "11 > 10" in told(player, amended)


def test_a_critical_hit_deals_the_most_and_is_tallied(gm, player, ada, brute):
    hit(rolling(player, 8, 1), ada, brute, "t-gun")
    assert (health(gm, brute), horror_figure(gm, ada).growth.criticals) == (22, {"shooting": 1})


def test_a_quick_draw_lets_the_attack_follow_at_minus_thirty(player, ada, brute):
    assert "60 > 10" in told(player, hit(rolling(player, 50, 60), ada, brute, "t-club"))
    assert "60 > 0" in told(player, hit(rolling(player, 60), ada, brute, "t-club"))


@pytest.mark.parametrize("quickly", [True, False])
def test_a_weapon_drawn_slowly_is_ready_from_the_next_turn(gm, player, ada, brute, quickly):
    if quickly:
        said = told(player, hit(rolling(player, 51), ada, brute, "t-club"))
        assert "Attack" not in said and "no attack comes of it" in said
    else:
        items.place_item(Intent(player), character_id=ada, item_id=key_of(gm, ada, "t-club"), place="wielded")
    with pytest.raises(Refusal, match="ready from the next"):
        hit(Intent(player), ada, brute, "t-club")
    end_turn(player), end_turn(gm)
    assert "60 > 40" in told(player, hit(rolling(player, 60), ada, brute, "t-club"))


@pytest.mark.parametrize(("gait", "cells"), [("walk", 4), ("run", 7), ("crouch", 2), ("crawl", 1)])
def test_each_gait_has_its_reach(gm, player, ada, brute, gait, cells):
    lay_out(gm, {ada: (0, 0), brute: (0, 5)})
    with pytest.raises(Refusal, match="Too far"):
        move(player, ada, (cells + 1, 0), gait)
    move(player, ada, (cells, 0), gait)
    assert f"90 > {10 if gait == 'run' else 40}" in told(
        player, hit(rolling(player, 90), ada, brute, "t-gun")
    )


def test_range_comes_from_the_grid_or_is_typed(gm, player, ada, brute):
    with pytest.raises(Refusal, match="target: 11; at most: 10"):
        hit(Intent(player), ada, brute, "t-gun", distance=11)
    lay_out(gm, {ada: (0, 0), brute: (12, 5)})
    with pytest.raises(Refusal, match="target: 12; at most: 10"):
        hit(Intent(player), ada, brute, "t-gun")


@pytest.mark.parametrize(("faces", "left"), [((31,), 30), ((30, 3), 27), ((61, 3), 27)])
def test_an_npc_parries_by_succeeding_with_a_higher_roll(gm, player, faces, left):
    ada = fighter(gm, player, holding=["t-club"])
    [brute] = join(gm, ada, foes=1, faces=(10, 1), creature=BRUTE)
    hit(rolling(player, 30, *faces), ada, brute, "t-club")
    assert health(gm, brute) == left


def test_a_player_is_asked_to_parry_and_has_one_parry_a_round(gm, player, teammate, ada, brute, client_of):
    end_turn(player)
    hit(rolling(gm, 20), brute, ada)
    blow, table = HorrorBlow.objects.get(), reverse("table", args=["test"])
    address = reverse("horror-parry", args=["test", ada, blow.pk])
    assert ">30%<" in client_of(player).get(table).text  # faces 21 to 50
    assert address not in client_of(teammate).get(table).text
    assert client_of(teammate).post(address).status_code == 404
    with undoes_whole(gm):
        attacks.answer_blow(rolling(player, 21), character_id=ada, blow_id=blow.pk, parry=True)
    assert health(gm, ada) == 15
    hit(rolling(gm, 20, 4), brute, ada)
    assert health(gm, ada) == 11


@pytest.mark.parametrize(("wish", "faces", "left"), [("always", (45,), 15), ("never", (2,), 13)])
def test_a_standing_order_answers_at_once(gm, player, ada, brute, wish, faces, left):
    attacks.order_parry(Intent(player), character_id=ada, wish=wish)
    hit(rolling(gm, 20, *faces), brute, ada)
    assert (health(gm, ada), HorrorBlow.objects.count()) == (left, 0)


def test_an_unanswered_blow_holds_nobody_up_and_does_not_outlast_the_fight(gm, player, ada, brute):
    end_turn(player)
    hit(rolling(gm, 20), brute, ada)
    end_turn(gm)
    with pytest.raises(Refusal, match="Answer the blow"):
        hit(Intent(player), ada, brute, "t-gun")
    line_up.end_fight(rolling(gm, 70, 3))
    assert health(gm, ada) == 12


def test_a_hidden_attacker_is_not_named_in_the_question(gm, player, ada, brute, client_of):
    [lurker] = join(gm, foes=1, faces=(1,), hidden=True, creature={**BRUTE, "name_ru": "Lurker"})
    hit(rolling(gm, 20), lurker, ada)
    page = client_of(player).get(reverse("table", args=["test"])).text
    attacks.answer_blow(
        rolling(player, 2), character_id=ada, blow_id=HorrorBlow.objects.get().pk, parry=False
    )
    assert "Take the blow" in page and "Lurker" not in page + told(player) and lurker not in page


@pytest.mark.parametrize(("wearing", "chance"), [((), 10), (("t-belt",), 40)])
def test_reloading_is_a_major_action_without_quick_reload(gm, player, wearing, chance):
    ada = fighter(gm, player, holding=["t-gun", *wearing])
    [brute] = join(gm, ada, foes=1, faces=(10, 1), creature=BRUTE)
    hit(rolling(player, 90), ada, brute, "t-gun")
    end_turn(player), end_turn(gm)
    weapons.reload(Intent(player), character_id=ada, weapon_key=key_of(gm, ada, "t-gun"))
    assert f"90 > {chance}" in told(player, hit(rolling(player, 90), ada, brute, "t-gun"))


def test_four_fumbles_jam_a_gun_until_two_turns_of_cleaning(gm, player, ada, brute):
    for _ in range(4):
        hit(rolling(player, 96), ada, brute, "t-gun")
    for _ in range(2):
        end_turn(player), end_turn(gm)
        with pytest.raises(Refusal, match="jammed"):
            hit(Intent(player), ada, brute, "t-gun")
        weapons.clean(Intent(player), character_id=ada, weapon_key=key_of(gm, ada, "t-gun"))
    end_turn(player), end_turn(gm)
    assert "90 > 40" in told(player, hit(rolling(player, 90), ada, brute, "t-gun"))


def test_cleaning_outside_a_fight_takes_a_quarter_of_an_hour(gm, player, ada, brute):
    hit(rolling(player, 96), ada, brute, "t-gun")
    line_up.end_fight(Intent(gm))
    start = Clock.objects.get().seconds
    weapons.clean(Intent(player), character_id=ada, weapon_key=key_of(gm, ada, "t-gun"))
    assert Clock.objects.get().seconds - start == 900


def test_the_gm_decides_whether_a_worn_melee_weapon_breaks(gm, player, ada, brute, client_of):
    hit(rolling(player, 1, 100), ada, brute, "t-club")
    for _ in range(3):
        hit(rolling(player, 100), ada, brute, "t-club")
    address = reverse("horror-break", args=["test", ada, key_of(gm, ada, "t-club")])
    assert address in client_of(gm).get(reverse("table", args=["test"])).text
    with undoes_whole(gm):
        client_of(gm).post(address)
    assert "t-club" not in [item.key for item in horror_figure(gm, ada).items]


def test_medicine_stops_bleeding_in_a_fight_and_heals_once_after_it(gm, player, ada, brute):
    change_health(Intent(gm), character_id=ada, value=-5)
    attacks.order_parry(Intent(player), character_id=ada, wish="never")
    hit(
        rolling(gm, 20, 5, 6, 99),
        *join(gm, foes=1, faces=(1,), creature={**BRUTE, "attack_damage": "d8"}),
        ada,
    )
    end_turn(player)
    assert health(gm, ada) == 4
    aid.treat(rolling(gm, 20), character_id=ada, target_id=ada)
    assert (horror_figure(gm, ada).bleeding, health(gm, ada)) == (False, 4)
    line_up.end_fight(Intent(gm))
    with undoes_whole(gm):
        entry = aid.treat(rolling(player, 20, 3), character_id=ada, target_id=ada).entry
    assert health(gm, ada) == 7 and "a wound is treated" in told(player, entry)
    with pytest.raises(Refusal, match="no more"):
        aid.treat(Intent(player), character_id=ada, target_id=ada)
