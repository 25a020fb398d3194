import re

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.zone.actions import aid, gear, upkeep
from tests.helpers import rolling, told, undoes_whole
from tests.zone import stock, strike


def test_a_worn_out_gun_stops_a_player_and_only_warns_the_gm(gm, player, arm):
    at = arm(resource=2)
    at.fire(1)
    at.fire(1)
    at.next_round()
    with pytest.raises(Refusal, match="worn out"):
        at.fire(5, 4, 1, by=player)
    assert (at.fire(5, 4, 1), at.left()) == (22, 0)
    assert "worn out" in told(gm, at.entry)


def test_an_item_with_no_resource_never_wears(arm):
    at = arm()
    at.fire(1)
    assert "spent" not in at.item().state


def test_armour_wears_from_hits_that_it_meets_and_then_gives_nothing(gm, arm):
    stock("t-vest", resource=1)
    stock("mask", kind="armour", worn_on="face", protection_poison=50, resource=5)
    at = arm("t-vest", "mask")
    with undoes_whole(gm):
        for _ in range(2):
            strike(rolling(gm, 6, 4, 1), at.foes[0], at.hero)
    assert (at.figure.health, at.left("t-vest"), at.left("mask")) == (150 - 15 - 20, 0, 5)


@pytest.mark.parametrize(("face", "left"), [(5, 14 + 5), (4, 14 - 2)])
def test_a_repair_check_restores_a_quarter_or_costs_a_tenth(gm, arm, face, left):
    at = arm(resource=20)
    for _ in range(6):
        at.fire(1)
    with undoes_whole(gm):
        upkeep.repair(rolling(gm, face), **at.ids())
    assert at.left() == left


def test_a_kit_repairs_with_no_roll_up_to_the_full_resource(gm, arm):
    stock("kit", kind="tools", repairs=10, resource=2)
    at = arm("kit", resource=20)
    at.fire(1)
    upkeep.repair(rolling(gm), **at.ids(), kit_id=at.item("kit").pk)
    assert (at.left(), at.left("kit")) == (20, 1)
    with pytest.raises(Refusal, match="needs no repair"):
        upkeep.repair(rolling(gm), **at.ids(), kit_id=at.item("kit").pk)


def test_a_remedy_with_charges_goes_after_the_last_and_a_lamp_stays(gm, arm):
    stock("t-bandage", resource=2)
    stock("lamp", kind="misc", resource=1)
    at = arm("t-bandage", "lamp")
    aid.treat(Intent(gm), anyway=True, **at.ids("t-bandage"))
    assert at.left("t-bandage") == 1
    aid.treat(Intent(gm), anyway=True, **at.ids("t-bandage"))
    with undoes_whole(gm):
        upkeep.spend_charge(Intent(gm), **at.ids("lamp"))
    assert (at.item("t-bandage"), at.left("lamp")) == (None, 0)


def test_unloading_returns_the_rounds_to_their_stack(gm, player, arm):
    at = arm()
    with undoes_whole(gm):
        gear.unload(Intent(player), **at.ids())
    assert (at.item().state["rounds"], at.item("t-rounds").quantity) == (0, 10)


def test_the_sheet_shows_wear_and_its_buttons_work(gm, player, arm, client_of):
    stock("t-rifle")
    stock("scope", kind="gear", attaches_as="scope")
    at = arm("scope", resource=20, features=["modular"], converts_to="t-rifle")
    at.fire(1)
    page = client_of(player).get(reverse("sheet", args=["test", at.hero])).text
    assert "Resource 19/20" in page
    client = client_of(gm, True)
    page += "".join(client_of(player).get(url).text for url in re.findall(r'data-menu-url="([^"]+)"', page))
    for job, data in {
        "attach": {},
        "unload": {},
        "repair": {"faces": "6"},
        "convert": {"key": "t-rifle"},
    }.items():
        [url] = re.findall(rf'hx-\w+="([^"]+/{job}/[^"]*)"', page)
        assert client.post(url, data).headers["X-Prival-Done"]
    rifle = at.item("t-rifle")
    assert (list(rifle.state["attached"]), rifle.state["rounds"], rifle.state["spent"]) == (["scope"], 0, 0)
