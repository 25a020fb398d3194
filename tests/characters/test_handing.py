"""Stacks, gifts, the ground and the party's stash."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import handing, items, sheet
from characters.zone.selectors import zone_figure
from inventory.selectors import lying_in
from tests.helpers import told, undoes_whole
from tests.zone import item_of, join, stalker


@pytest.fixture
def ash(gm, player):
    pk = stalker(gm, player, carrying=["t-rounds", "t-vest"])
    sheet.edit(Intent(gm), character_id=pk, key="cash", value=100)
    return pk


@pytest.fixture
def birch(gm, teammate):
    return stalker(gm, teammate, "Birch")


@pytest.fixture
def rounds(gm, ash):
    return {"character_id": ash, "item_id": item_of(gm, ash, "t-rounds").pk}


def stacks(gm, pk):
    return sorted(item.quantity for item in zone_figure(gm, pk).items if item.key == "t-rounds")


def test_a_stack_splits_and_merges(gm, player, ash, rounds):
    with undoes_whole(gm):
        handing.split_stack(Intent(player), **rounds, quantity=3)
    assert stacks(gm, ash) == [3, 7]
    with undoes_whole(gm):
        handing.merge_stacks(Intent(player), **rounds)
    assert stacks(gm, ash) == [10]


def test_a_part_is_dropped_and_the_gm_clears_the_ground(gm, player, ash, rounds):
    items.drop_item(Intent(player), **rounds, quantity=4)
    assert (stacks(gm, ash), lying_in(gm, "ground").get().quantity) == ([6], 4)
    with undoes_whole(gm):
        items.clear_ground(Intent(gm))
    assert not lying_in(gm, "ground")


def test_what_one_stashes_another_takes(gm, player, teammate, birch, rounds):
    with undoes_whole(gm):
        handing.stash_item(Intent(player), **rounds)
        items.pick_up(
            Intent(teammate), character_id=birch, item_id=lying_in(gm, "stash").get().pk, quantity=4
        )
    assert (stacks(gm, birch), lying_in(gm, "stash").get().quantity) == ([4], 6)


def test_a_double_tap_gives_once(gm, player, ash, birch, rounds, client_of):
    url = reverse("move-item", kwargs={"slug": gm.campaign.slug, **rounds})
    for _ in range(2):
        client_of(player, htmx=True).post(url, {"to": birch, "quantity": 3, "token": "tap"})
    assert (stacks(gm, ash), stacks(gm, birch)) == ([7], [3])
    assert "Ash → Birch: t-rounds × 3" in told(player)


@pytest.mark.parametrize(
    ("to", "quantity", "error"), [("stash", 11, "only 10"), ("apart", 10, "whole stack")]
)
def test_a_wrong_quantity_is_explained(gm, player, rounds, client_of, to, quantity, error):
    url = reverse("move-item", kwargs={"slug": gm.campaign.slug, **rounds})
    response = client_of(player, htmx=True).post(url, {"to": to, "quantity": quantity})
    assert error in response.context["form"].errors["quantity"][0]


def test_worn_armour_arrives_in_the_pack(gm, player, ash, birch):
    vest = item_of(gm, ash, "t-vest").pk
    with undoes_whole(gm):
        handing.give_item(Intent(player), character_id=ash, item_id=vest, target_id=birch)
    assert item_of(gm, birch, "t-vest").place == "carried"


def test_money_changes_hands_but_is_never_borrowed(gm, player, ash, birch):
    with undoes_whole(gm):
        handing.give_money(Intent(player), character_id=ash, target_id=birch, amount=70)
    with pytest.raises(Refusal, match="there is 30"):
        handing.give_money(Intent(player), character_id=ash, target_id=birch, amount=31)
    assert [zone_figure(gm, pk).sheet.cash for pk in (ash, birch)] == [30, 70]


def test_giving_takes_the_action_in_a_fight(gm, player, ash, birch, rounds):
    join(gm, ash, birch, faces=(6, 1))
    handing.give_item(Intent(player), **rounds, target_id=birch, quantity=1)
    with pytest.raises(Refusal, match="already spent"):
        handing.give_money(Intent(player), character_id=ash, target_id=birch, amount=1)


def test_a_player_cannot_give_to_a_hidden_npc(gm, player, ash, rounds):
    [lurker] = join(gm, ash, faces=(6, 1), foes=1, hidden=True)
    with pytest.raises(Refusal, match="no longer here"):
        handing.give_item(Intent(player), **rounds, target_id=lurker)
