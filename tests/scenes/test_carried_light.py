"""Light from what is carried, and seeing without it."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import items
from characters.selectors import kept_figure
from inventory.game import GAMES
from inventory.horror.items import light_radius
from inventory.starter import starter_tables
from tests.factories import CampaignFactory, HorrorItemFactory
from tests.helpers import carried, undoes_whole
from tests.horror_fights import BRUTE, fighter
from tests.scenes.stages import enter, scene, visible
from tests.zone import THUG, join, stalker, stock

both_games = pytest.mark.parametrize("campaign", ["zone", "horror"], indirect=True)


@pytest.fixture
def campaign(db, request):
    return CampaignFactory(system=getattr(request, "param", "zone"))


def farthest(viewer):
    """From the entrance at (1, 3)."""
    return max(x for x, _y in visible(viewer)) - 1


@both_games
def test_one_tap_lights_a_lantern_and_one_puts_it_out(gm, player, client_of):
    zone = gm.campaign.system == "zone"
    hero = (stalker if zone else fighter)(gm, player)
    (
        stock("t-lamp", kind="tools", light_radius=5)
        if zone
        else HorrorItemFactory(key="t-lamp", kind="tool", light_radius=5)
    )
    items.add_item(Intent(gm), character_id=hero, key="t-lamp")
    enter(gm, scene(gm, daylight="dark"))
    client, lamp = client_of(player), ["test", hero, carried(hero, "t-lamp").pk]
    assert (
        farthest(player) == 1
        and reverse("light-item", args=lamp) in client.get(reverse("item-menu", args=lamp)).text
    )
    with undoes_whole(gm):
        client.post(reverse("light-item", args=lamp))
    assert farthest(player) == 5
    with pytest.raises(Refusal, match="already lit"):
        items.switch_light(Intent(player), character_id=hero, item_id=lamp[2], lit=True)
    client.post(reverse("put-out-item", args=lamp))
    assert farthest(player) == 1


def test_a_weapons_torch_shines_when_it_is_switched_on_and_in_hand(gm, player):
    stock("t-pistol", accessories=["torch"])
    hero = stalker(gm, player, carrying=["t-rounds", "t-pistol"])
    enter(gm, scene(gm, daylight="dark"))
    gun = {"character_id": hero, "item_id": carried(hero, "t-pistol").pk}
    assert farthest(player) == 1
    items.switch_light(Intent(player), **gun, lit=True)
    assert farthest(player) == 8
    items.place_item(Intent(player), **gun, place="carried")
    assert farthest(player) == 1


def test_a_night_sight_sees_twelve_cells_unlit(gm, player):
    stock("t-pistol", accessories=["night_sight"])
    stalker(gm, player, carrying=["t-rounds", "t-pistol"])
    enter(gm, scene(gm, daylight="dark", width=20))
    assert farthest(player) == 12


@both_games
def test_so_does_a_creature_with_a_sense_of_its_own(gm):
    plain = THUG if gm.campaign.system == "zone" else BRUTE
    found = [join(gm, foes=1, faces=(1,), creature=plain | {"sees_unlit": sees})[0] for sees in (False, True)]
    assert [kept_figure(gm, pk).unlit_sight for pk in found] == [0, 12]


@pytest.mark.parametrize("game", ["zone", "horror"])
def test_each_game_starts_with_a_candle_a_lantern_and_a_torch(game):
    rows = starter_tables()[GAMES[game].catalogue]
    assert [rows[key]["light_radius"] for key in ("candle", "lantern", "torch")] == [2, 5, 8]


def test_a_torch_copied_before_it_had_a_radius_shines():
    assert light_radius({"key": "torch", "kind": "tool"}) == 8
