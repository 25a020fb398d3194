import json

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.zone.actions import fitting, gear
from characters.zone.blank import export
from characters.zone.blank.reading import read_blank
from tests.helpers import told, undoes_whole
from tests.zone import THUG, stock

UNDERBARRELS = {
    "underbarrel_launcher": {"damage": 40, "calibre": "t40", "capacity": 1, "blast_radius": 2},
    "underbarrel_shotgun": {"damage": 15, "calibre": "t40", "capacity": 1},
    "underbarrel_flamer": {"damage": 30, "features": ["fuelled"], "resource": 3},
}


def with_a(arm, accessory, *carrying, figures=None, **gun):
    stock("part", kind="gear", attaches_as=accessory, **(figures or UNDERBARRELS.get(accessory, {})))
    at = arm("part", *carrying, **gun)
    at.attach("part")
    return at


def load_underbarrel(gm, at, part, **ammunition):
    stock("shell", kind="ammunition", calibre="t40", **ammunition)
    at.give("shell")
    gear.reload(Intent(gm), **at.ids(), ammunition_id=at.item("shell").pk, part=part)


@pytest.mark.parametrize(
    ("accessory", "circumstances", "lowest"),
    [
        ("scope", [], 4),
        ("scope", ["moving_target"], 5),
        ("reflex_sight", [], 5),
        ("reflex_sight", ["moving_target"], 4),
        ("night_sight", [], 5),
        ("night_sight", ["dark"], 5),
        ("bipod", [], 6),
        ("bipod", ["prone"], 4),
        ("foregrip", [], 5),
        ("foregrip", ["on_the_move"], 4),
        ("laser", [], 5),
        ("laser", ["snap_shot"], 4),
        ("torch", ["dark"], 6),
        ("torch", ["dark", "torch_lit"], 5),
        ("torch", ["torch_lit"], 5),
    ],
)
def test_an_accessory_changes_accuracy_only_in_its_circumstance(arm, accessory, circumstances, lowest):
    assert with_a(arm, accessory).lowest_hit(*circumstances) == lowest


@pytest.mark.parametrize(
    ("accessory", "label"),
    [("reflex_sight", "Reflex sight"), ("light_parts", "Lightweight parts"), ("laser", "Laser sight")],
)
def test_a_reaction_bonus_shows_in_initiative(gm, arm, accessory, label):
    arm(accessories=[accessory])
    assert f"Initiative +6, Agility (5) 0, {label} +1" in told(gm)


def test_a_gun_is_a_club_that_spends_no_round(arm):
    at = arm(features=["non_lethal"], accessories=["long_barrel"])
    assert (at.fire(5, 1, mode="club"), at.item().state["rounds"]) == (5 + 5, 8)


def test_lightweight_parts_weaken_the_blow(arm):
    assert with_a(arm, "light_parts").fire(5, 1, mode="club") == 5 - 1 + 5


def test_a_long_barrel_adds_two(gm, arm):
    at = with_a(arm, "long_barrel")
    assert at.fire(5, 4, 1) == 24
    assert "Long barrel +2" in told(gm, at.entry)


def test_a_muzzle_brake_adds_a_hit(gm, arm):
    at = with_a(arm, "muzzle_brake", features=["automatic"])
    assert at.fire(5, 1, 4, 1, mode="burst") == 44
    assert "Muzzle brake +1" in told(gm, at.entry)


@pytest.mark.parametrize(("own", "holds"), [(0, 12), (2, 10)])
def test_an_extended_magazine_holds_more_and_gives_the_rest_back(gm, arm, own, holds):
    at = with_a(arm, "extended_magazine", figures={"capacity": own})
    at.give("t-rounds")
    gear.reload(Intent(gm), **at.ids(), ammunition_id=at.item("t-rounds").pk)
    assert at.item().state["rounds"] == holds
    with undoes_whole(gm):
        fitting.detach(Intent(gm), **at.ids(), accessory="extended_magazine")
    assert (at.item().state["rounds"], at.item("t-rounds").quantity, at.item("part").quantity) == (8, 12, 1)


def test_a_launcher_fires_its_own_round_at_several_and_still_weighs(gm, player, arm):
    at = with_a(arm, "underbarrel_launcher", foes=2, accessories=["long_barrel"])
    assert at.figure.body.carried == 3  # the gun, the launcher and spare rounds
    at.next_round()
    with pytest.raises(Refusal, match="part is empty"):
        at.fire(5, 1, by=player, mode="underbarrel")
    load_underbarrel(gm, at, "underbarrel_launcher")
    with undoes_whole(gm):
        assert at.fire(5, 1, 3, mode="underbarrel", also=[at.foes[1]]) == 40
    assert at.foe(1).health == 100 - 60
    assert [mechanism.rounds for mechanism in at.figure.mechanisms(at.item())] == [8, 0]


def test_an_underbarrel_shotgun_stays_loaded_off_the_gun(gm, arm):
    at = with_a(arm, "underbarrel_shotgun")
    load_underbarrel(gm, at, "underbarrel_shotgun", buckshot=True)
    fitting.detach(Intent(gm), **at.ids(), accessory="underbarrel_shotgun")
    with undoes_whole(gm):
        at.attach("part")
    assert at.fire(5, 3, 4, 1, mode="underbarrel") == 45


def test_a_built_in_flamer_burns_its_own_fuel(arm):
    stock(
        "flamer",
        kind="gear",
        quality=0,
        attaches_as="underbarrel_flamer",
        **UNDERBARRELS["underbarrel_flamer"],
    )
    at = arm(accessories=["underbarrel_flamer"], creature={**THUG, "modifiers": {"protection.thermal": 50}})
    assert at.fire(5, 4, 1, mode="underbarrel") == 15
    assert [mechanism.left for mechanism in at.figure.mechanisms(at.item())] == [None, 2]


def test_a_taken_place_refuses_and_a_built_in_accessory_stays_on(gm, arm):
    stock("part", kind="gear", attaches_as="underbarrel_shotgun")
    at = arm("part", accessories=["underbarrel_flamer"])
    with pytest.raises(Refusal, match="place is taken"):
        at.attach("part")
    with pytest.raises(Refusal, match="does not come off"):
        fitting.detach(Intent(gm), **at.ids(), accessory="underbarrel_flamer")


def test_the_form_asks_only_what_matters_and_in_which_modes(player, arm, client_of):
    at = with_a(arm, "bipod")
    at.next_round()
    client, url = client_of(player, True), reverse("zone-attack", args=["test", *at.ids().values()])
    form = client.get(url).context["form"]
    asked = {box.data["value"]: modes for box, modes in form.questions()}
    assert asked == {"far": ["single"], "cover": ["single"], "dark": ["single", "club"], "prone": ["single"]}
    assert "also" not in form.fields
    assert client.get(url, {"odds": 1, "circumstances": "prone"}).context["percent"] == 50
    assert "under water" in client.post(url, {"target": at.foes[0], "underwater": "on"}).text


def test_an_exported_sheet_keeps_a_launcher_and_its_round(gm, arm):
    at = with_a(arm, "underbarrel_launcher")
    load_underbarrel(gm, at, "underbarrel_launcher")
    [gun] = [thing for thing in read_blank(gm, export.workbook(gm, at.figure)).things if thing.key == "gun"]
    assert gun.kept["state"] == next(item.state for item in at.figure.items if item.key == "gun")
    assert '"part"' in json.dumps(gun.kept["state"]) and '"shell"' in json.dumps(gun.kept["state"])
