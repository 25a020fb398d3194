"""Starting kits, and a stash laid out by hand."""

import pytest
from django.urls import reverse

from characters.horror import kits as horror_kits
from characters.horror.drafts import shop_stock as horror_stock
from characters.kits import Kit, offers
from characters.zone import kits as zone_kits
from characters.zone.actions import creation
from characters.zone.drafts import shop_stock as zone_stock
from inventory.loot import loot_views
from tests.helpers import rolling
from tests.moves import MOVES, horror, zone
from tests.moves.table import Table
from tests.zone import stock

PRICES = {"stick": 1, "gun": 10, "rounds": 2, "rifle": 30, "coat": 4, "suit": 20, "hat": 3}
KIT = Kit("test", "Test", ("stick | gun rounds | rifle rounds rounds", "coat | suit", "| hat"))


@pytest.mark.parametrize(
    ("budget", "missing", "expected"),
    [
        (4, "", "stick hat"),
        (16, "", "gun rounds coat"),
        (35, "", "gun rounds suit hat"),
        (99, "", "rifle rounds rounds suit hat"),
        (99, "rounds", "stick suit hat"),
    ],
)
def test_a_kit_meets_every_need_before_it_improves_any(budget, missing, expected):
    shop = [{"key": key} for key in PRICES if key != missing]
    [offer] = offers([KIT], shop, lambda spec: PRICES[spec["key"]], budget, lambda packs: True)
    assert [spec["key"] for spec in offer.packs] == expected.split()


@pytest.mark.parametrize(("kits", "shop"), [(zone_kits.KITS, zone_stock), (horror_kits.KITS, horror_stock)])
def test_the_starter_shop_sells_all_that_a_kit_names(db, kits, shop):
    t = Table("zone" if shop is zone_stock else "horror", {})
    named = {key for kit in kits for need in kit.needs for key in need.replace("|", " ").split()}
    assert named <= {spec["key"] for spec in shop(t.player)}


@pytest.mark.parametrize(("face", "points"), [(1, 25), (3, 100), (6, 400)])
def test_a_zone_kit_arms_and_bandages_within_the_roll_and_replaces_the_last(db, face, points):
    t = Table("zone", MOVES["zone"])
    pk = zone.draft(t, "roll_budget")
    creation.roll_budget(rolling(t.player, face), character_id=pk)
    for kit in zone_kits.KITS:
        t.do("zone.buy_kit", by=t.player, character_id=pk, kit=kit.key)
        figure = t.figure(pk)
        paid = sum(i.spec["gear_points"] * i.quantity // i.spec.get("pack", 1) for i in figure.items)
        assert points // 2 <= paid == points - figure.character.zone_draft.gear_points <= points
        assert any(figure.ammunition_for(item) for item in figure.items if item.spec["kind"] == "weapon")
        assert "bandage" in {item.key for item in figure.items} and not figure.body.overloaded


def test_a_horror_kit_gives_light_and_leaves_money(db):
    t = Table("horror", MOVES["horror"])
    pk = horror.draft(t)
    for kit in horror_kits.KITS:
        t.do("horror.buy_kit", by=t.player, character_id=pk, kit=kit.key)
        figure = t.figure(pk)
        assert 15 <= figure.sheet.cash == 150 - sum(i.spec["cost"] * i.quantity for i in figure.items)
        assert any(item.spec.get("light_radius") for item in figure.items)
        assert not figure.body.overload_penalty()


def test_a_stash_is_laid_out_by_hand_and_stays_secret(gm, player, client_of):
    stock("t-rounds"), stock("t-knife")
    client, address = client_of(gm, htmx=True), reverse("zone-lay-stash", args=[gm.campaign.slug])
    sent = {"name": "Crate", "difficulty": "hard", "quality": 2, "guards": ["trapped", "hidden"]}
    assert "things" in client.post(address, sent).context["form"].errors
    client.post(
        address, sent | {"things_what": ["t-rounds", "t-knife"], "things_number": [7, 2], "money": 50}
    )
    [loot] = loot_views(gm)
    inside = [(find.item.key, find.item.quantity) if find.item else find.money for find in loot.finds]
    assert inside == [("t-knife", 1), ("t-knife", 1), ("t-rounds", 7), 50]
    assert (loot.guards, loot.figures["difficulty"]) == (["hidden", "trapped"], "hard")
    assert loot_views(player) == []
