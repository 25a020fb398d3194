"""Stashes and bodies. Dice: size, count, quality, a d12 a line; then each line's two quality dice."""

import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import health, loot
from characters.zone.actions import guards, search
from characters.zone.loot import bodies
from characters.zone.selectors import zone_figure
from combat.actions import line_up
from inventory.loot import loot_views
from inventory.zone.models import ZoneItem
from tests.helpers import rolling, told, undoes_whole
from tests.zone import THUG, item_of, join, stalker, stock

MONEY_ONLY = (8, 2, 3, 5)  # money of quality 2: 5 × 100 × 2


@pytest.fixture(autouse=True)
def catalogue(db):
    ZoneItem.objects.all().delete()
    stock("t-knife", size=1, quality=1)
    stock("t-pistol", size=2, quality=2)
    stock("t-rifle", size=4, quality=3)
    stock("t-rounds")


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


def stash(gm, *faces, **options):
    return search.roll_stash(rolling(gm, *faces), threat=2, name="Crate", **options).value


def lines(viewer):
    finds = [find for view in loot_views(viewer) for find in view.finds]
    return [(find.item.key, find.item.quantity) if find.item else find.money for find in finds]


def first_find(gm):
    return loot_views(gm)[0].finds[0].id


@pytest.mark.parametrize(
    ("size", "qualities", "found"),
    [(4, (3, 4), "t-rifle"), (4, (4, 4), "t-rifle"), (2, (3, 3), "t-pistol"), (6, (4, 1), "t-knife")],
)
def test_an_item_fits_the_container_and_has_the_nearest_lower_quality(gm, size, qualities, found):
    with undoes_whole(gm):
        stash(gm, size, 1, 2, 1, *qualities)
    assert lines(gm) == [(found, 1)]


def test_a_die_picks_among_equals(gm):
    stock("t-shiv", kind="weapon", size=1)
    stash(gm, 1, 1, 1, 1, 1, 1, 2)
    assert lines(gm) == [("t-shiv", 1)]


def test_packs_money_and_the_gms_choice(gm, player):
    # Three packs of rounds, money, the GM's choice, and armour, of which the catalogue has none.
    pk = stash(gm, 6, 4, 2, 2, 3, 8, 7, 3, 1, 1, 2, 3, 5, 1, 1)
    assert lines(gm) == [("t-rounds", 30), 1000, 0, 0]
    assert not loot_views(player) and "Crate" not in told(player)
    loot.reveal_loot(Intent(gm), loot_id=pk)
    assert lines(player) == [("t-rounds", 30), 1000]


def test_the_gm_rerolls_replaces_adds_and_strikes_lines(gm):
    pk = stash(gm, 6, 1, 2, 7)
    with undoes_whole(gm):
        search.roll_find(rolling(gm, 1, 2, 2), find_id=first_find(gm))
        loot.put_money(Intent(gm), loot_id=pk, amount=70)
        search.roll_find(rolling(gm, 8, 7), loot_id=pk)  # a second money is rolled again
        assert lines(gm) == [("t-pistol", 1), 70, 0]
        loot.put_find(Intent(gm), find_id=first_find(gm), key="t-rounds", quantity=4)
        loot.strike_find(Intent(gm), find_id=loot_views(gm)[0].finds[2].id)
    assert lines(gm) == [("t-rounds", 4), 70]


def test_two_never_get_the_same_item(gm, player, teammate, ash):
    pk, birch = stash(gm, 6, 2, 2, 1, 7, 2, 2), stalker(gm, teammate, "Birch")
    find = first_find(gm)
    with pytest.raises(Refusal):
        loot.take_find(Intent(player), character_id=ash, find_id=find)
    loot.reveal_loot(Intent(gm), loot_id=pk)
    with undoes_whole(gm):
        loot.take_find(Intent(player), character_id=ash, find_id=find)
    with pytest.raises(Refusal, match="already taken"):
        loot.take_find(Intent(teammate), character_id=birch, find_id=find)
    assert item_of(gm, ash, "t-pistol") and not item_of(gm, birch, "t-pistol")


def test_money_is_shared_and_the_empty_stash_goes(gm, player, teammate, ash):
    loot.reveal_loot(Intent(gm), loot_id=stash(gm, 1, 1, 2, *MONEY_ONLY))
    find, birch = first_find(gm), stalker(gm, teammate, "Birch")
    with undoes_whole(gm):
        loot.take_find(Intent(player), character_id=ash, find_id=find, quantity=300)
        loot.take_find(Intent(teammate), character_id=birch, find_id=find)
    assert [zone_figure(gm, pk).sheet.cash for pk in (ash, birch)] == [300, 700]
    assert not loot_views(gm)


def test_guards_fall_in_order_and_a_failed_trap_hurts(gm, player, ash):
    pk = stash(gm, 1, 1, 6, *MONEY_ONLY)
    at = {"character_id": ash, "loot_id": pk}
    with pytest.raises(Http404):
        guards.beat_guard(rolling(player, 6), **at, guard="hidden")
    loot.reveal_loot(Intent(gm), loot_id=pk)
    assert [(view.name, view.guards, view.finds) for view in loot_views(player)] == [("", ["hidden"], [])]
    with pytest.raises(Refusal):
        loot.take_find(Intent(player), character_id=ash, find_id=first_find(gm))
    guards.beat_guard(rolling(player, 6), **at, guard="hidden")
    guards.beat_guard(rolling(player, 1), **at, guard="locked")
    with pytest.raises(Refusal, match="only try"):
        guards.beat_guard(rolling(player, 6), **at, guard="locked")
    loot.waive_guard(Intent(gm), loot_id=pk, guard="locked")
    with undoes_whole(gm):
        guards.beat_guard(rolling(player, 1, 3), **at, guard="trapped")
    assert zone_figure(gm, ash).health == 150 - 45  # 6 × 5 × 1.5
    assert lines(player) == [1000]
    assert all(skill in told(player) for skill in ("Perception", "Lockpicking", "Explosives"))


def test_a_traps_blast_wears_armour_and_may_bleed_like_any_heavy_wound(gm, player):
    stock("t-suit", kind="armour", protection_blast=50, resource=10)
    ash, pk = stalker(gm, player, carrying=["t-suit"]), stash(gm, 1, 1, 6, *MONEY_ONLY, guards=["trapped"])
    loot.reveal_loot(Intent(gm), loot_id=pk)
    # A slip, a heavy wound, a failed Endurance check, and the bleeding's three dice.
    guards.beat_guard(rolling(player, 1, 5, 1, 2, 3, 4), character_id=ash, loot_id=pk, guard="trapped")
    figure = zone_figure(gm, ash)
    assert figure.health == 150 - 30  # 6 × 5 × 2 × 50%
    assert [(each.severity, each.per_turn, each.turns) for each in figure.bleedings] == [(2, 3, 4)]
    assert item_of(gm, ash, "t-suit").state["spent"] == 1


def test_guards_may_be_rolled_apart_or_set(gm):
    stash(gm, 1, 1, 1, 7, 2, 4, 5, guards_apart=True)
    stash(gm, 1, 1, 6, 7, guards=["trapped"])
    assert sorted(view.guards for view in loot_views(gm)) == [["locked"], ["trapped"]]


def test_a_body_holds_its_loaded_weapon_after_the_fight(gm, player, ash):
    stock("t-pack", kind="gear", worn_on="back")
    creature = {**THUG, "threat": 3, "gear": {"t-pistol": 1, "t-rounds": 10, "t-pack": 1}}
    [thug] = join(gm, ash, faces=(6, 1), foes=1, creature=creature)
    with pytest.raises(Refusal, match="fallen"):
        search.search_body(Intent(gm), character_id=thug)
    health.change_health(Intent(gm), character_id=thug, value=0, relative=False)
    line_up.end_fight(Intent(gm))
    assert [body.pk for body in bodies(gm)] == [thug]
    with undoes_whole(gm):
        search.search_body(rolling(gm, 1, 2, 1, 5, 3), character_id=thug)
    [view] = loot_views(gm)
    assert (view.figures["size"], view.figures["cap"]) == (4, 3 + 1 + 1)
    assert lines(gm) == [("t-rifle", 1), ("t-pistol", 1), ("t-pack", 1), ("t-rounds", 2)]
    assert view.finds[1].item.state["rounds"] == 8
    assert not bodies(gm)
    with pytest.raises(Refusal, match="already been searched"):
        search.search_body(Intent(gm), character_id=thug)


def test_a_body_left_alone_may_still_be_searched(gm, ash):
    [thug] = join(gm, ash, faces=(6, 1), foes=1)
    health.change_health(Intent(gm), character_id=thug, value=0, relative=False)
    with undoes_whole(gm):
        search.leave_bodies(Intent(gm))
    assert not bodies(gm)
    search.search_body(rolling(gm, 1, 2, 1, 3, 3), character_id=thug)
    assert lines(gm) == [("t-pistol", 1)]  # pockets hold no rifle


def test_loot_that_was_not_rolled_has_nothing_to_roll_by(gm, ash, client_of):
    loot.put_money(Intent(gm), amount=50)
    [found] = loot_views(gm)
    with pytest.raises(Refusal, match="size and quality"):
        search.roll_find(rolling(gm), loot_id=found.id)
    page = client_of(gm).get(gm.campaign.get_absolute_url()).text
    assert reverse("add-find", args=["test", found.id]) in page
    assert reverse("zone-roll-find", args=["test", found.id]) not in page


def test_a_beast_has_no_pockets(gm, ash):
    [dog] = join(gm, ash, faces=(6, 1), foes=1, creature={**THUG, "kind": "mutant"})
    health.change_health(Intent(gm), character_id=dog, value=0, relative=False)
    search.search_body(rolling(gm), character_id=dog)
    assert lines(gm) == [0]


def test_everything_is_taken_at_once_but_only_from_an_open_stash(gm, player, ash, client_of):
    at = {"character_id": ash, "loot_id": stash(gm, 1, 1, 2, *MONEY_ONLY, guards=["locked"])}
    loot.put_find(Intent(gm), key="t-knife", loot_id=at["loot_id"])
    loot.reveal_loot(Intent(gm), loot_id=at["loot_id"])
    with pytest.raises(Refusal, match="nothing to take"):
        loot.take_all(Intent(player), **at)
    loot.waive_guard(Intent(gm), loot_id=at["loot_id"], guard="locked")
    client, address = client_of(player), reverse("take-all", kwargs={"slug": gm.campaign.slug, **at})
    assert address in client.get(gm.campaign.get_absolute_url()).text
    with undoes_whole(gm):
        client.post(address)
    assert zone_figure(gm, ash).sheet.cash == 1000 and item_of(gm, ash, "t-knife")
    assert not loot_views(gm)
