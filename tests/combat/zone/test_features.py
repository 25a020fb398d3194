import pytest

from campaigns.engine import Intent, Refusal
from characters.zone.actions import fitting, gear, upkeep
from characters.zone.selectors import zone_figure
from tests.factories import ZoneEffectFactory
from tests.helpers import rolling, told, undoes_whole
from tests.zone import THUG, join, stalker, stock, strike


@pytest.mark.parametrize(
    ("features", "mode", "faces", "damage", "left"),
    [
        ([], "burst", (5, 4, 1), 22, 7),
        (["automatic"], "burst", (5, 3, 4, 1), 66, 5),
        (["automatic", "bullpup"], "burst", (5, 3, 4, 1), 44, 5),
        (["cut_off"], "cut_two", (5, 2, 4, 1), 44, 6),
        (["cut_off"], "cut_three", (5, 3, 4, 1), 66, 5),
        (["large_calibre"], "single", (5, 4, 1, 6), 44, 7),
    ],
)
def test_features_change_hits_rounds_and_severity(arm, features, mode, faces, damage, left):
    at = arm(features=features)
    assert (at.fire(*faces, mode=mode), at.item().state["rounds"]) == (damage, left)


@pytest.mark.parametrize(
    ("feature", "protection"),
    [
        ("blast_damage", "blast"),
        ("fire_damage", "thermal"),
        ("electric_damage", "electric"),
        ("poison_damage", "poison"),
        ("energy", "electric"),
    ],
)
def test_a_damage_feature_picks_the_protection(arm, feature, protection):
    hide = {"protection.bullet": 100, f"protection.{protection}": 50}
    assert arm(features=[feature], creature={**THUG, "modifiers": hide}).fire(5, 1, 1) == 11


def test_a_smoothbore_is_worse_with_slugs_but_not_with_buckshot(gm, arm):
    stock("shot", kind="ammunition", calibre="t9", buckshot=True)
    at = arm(features=["smoothbore"])
    assert at.lowest_hit() == 6
    assert "Smoothbore −1" in told(gm, at.entry)
    at.give("shot")
    gear.reload(Intent(gm), **at.ids(), ammunition_id=at.item("shot").pk)
    assert at.fire(5, 2, 4, 1) == 40


def test_a_non_lethal_weapon_applies_its_effect_on_a_hit_and_no_damage(gm, player, arm):
    at = arm(features=["non_lethal"], effect="Dazed")
    assert (at.fire(4), at.foe().conditions) == (0, [])
    with undoes_whole(gm):
        assert at.fire(5) == 0
    assert [str(condition) for condition in at.foe().conditions] == ["Dazed"]
    assert "Dazed" in told(player, at.entry)


def test_ammunition_adds_its_effect_to_the_damage(arm):
    stock("t-rounds").effects.add(ZoneEffectFactory(name_en="Burning"))
    at = arm()
    assert (at.fire(5, 4, 1), str(at.foe().conditions[0])) == (22, "Burning")


def test_a_guided_weapon_hits_its_kind_at_easy_difficulty_even_behind_cover(arm):
    at = arm(features=["guided"], guided_at=["machine"], creature={**THUG, "kind": "machine"})
    assert at.lowest_hit("cover") == 4


def test_a_guided_weapon_does_not_fire_at_another_kind(player, arm):
    with pytest.raises(Refusal, match="locks on only to: Machines"):
        arm(features=["guided"], guided_at=["machine"]).fire(6, 4, 1, by=player)


def test_an_ordinary_gun_does_not_fire_under_water(player, arm):
    with pytest.raises(Refusal, match="under water"):
        arm().fire(5, 4, 1, by=player, circumstances=["underwater"])


def test_an_underwater_gun_does(player, arm):
    assert arm(features=["underwater"]).fire(5, 4, 1, by=player, circumstances=["underwater"]) == 22


def test_a_knife_that_can_shoot_spends_a_round_only_on_the_shot(arm):
    at = arm(features=["can_shoot"], damage=10, shot_damage=30, capacity=1)
    assert (at.fire(5, 1), at.item().state["rounds"]) == (10 + 5, 1)
    assert (at.fire(5, 4, 1, mode="single"), at.item().state["rounds"]) == (30 + 2, 0)


def test_a_single_use_weapon_fires_once_and_cannot_be_mended(gm, player, arm):
    at = arm(features=["single_use"])
    at.fire(1)
    at.next_round()
    with pytest.raises(Refusal, match="used up"):
        at.fire(1, by=player)
    with pytest.raises(Refusal, match="cannot be repaired"):
        upkeep.repair(Intent(gm), **at.ids())


def test_a_fuelled_weapon_runs_dry_and_is_refuelled(gm, player, arm):
    stock("petrol", kind="components", fuel=50)
    at = arm("petrol", features=["fuelled"], calibre="", resource=1)
    assert at.fire(5, 1) == 20 + 5
    at.next_round()
    with pytest.raises(Refusal, match="out of fuel"):
        at.fire(5, 1, by=player)
    with undoes_whole(gm):
        upkeep.refuel(Intent(player), **at.ids(), fuel_id=at.item("petrol").pk)
    at.next_round()
    assert (at.left(), at.item("petrol"), at.fire(5, 1, by=player)) == (1, None, 25)


def test_a_modular_weapon_converts_with_a_parts_kit_and_keeps_its_accessories(gm, player, arm):
    stock("t-rifle")
    stock("parts", kind="tools", parts_kit=True)
    stock("barrel", kind="gear", attaches_as="long_barrel")
    at = arm("barrel", features=["modular"], converts_to="Nothing; T-Rifle")
    at.attach("barrel")
    at.next_round()
    with pytest.raises(Refusal, match="parts kit"):
        fitting.convert(Intent(player), **at.ids(), key="t-rifle")
    at.give("parts")
    with pytest.raises(Refusal, match="does not convert"):
        fitting.convert(Intent(player), **at.ids(), key="t-rounds")
    with undoes_whole(gm):
        fitting.convert(Intent(player), **at.ids(), key="t-rifle")
    assert (at.item("parts"), at.item("t-rounds").quantity) == (None, 10)
    assert at.fire(5, 4, 1, weapon="t-rifle") == 30 + 2


@pytest.mark.parametrize(
    ("marks", "circumstances", "lowest"),
    [
        ({}, [], 4),
        ({"features": ["silent"]}, [], 6),
        ({"accessories": ["silencer"]}, [], 5),
        ({"accessories": ["torch"]}, [], 4),
        ({"accessories": ["torch"]}, ["torch_lit"], 2),
    ],
)
def test_a_hidden_shooter_gives_the_position_away(gm, player, marks, circumstances, lowest):
    stock("t-pistol", **marks)
    hero = stalker(gm, player)
    lurker = {"name_ru": "Lurker", "health": 50, "gear": {"t-pistol": 1}}
    [sniper] = join(gm, hero, foes=1, creature=lurker, hidden=True, faces=(1, 6))
    quiet = strike(rolling(gm, 1, lowest - 1), sniper, hero, "t-pistol", circumstances=circumstances)
    assert zone_figure(gm, sniper).character.hidden
    assert "stays hidden" in told(gm, quiet)
    assert "Giving away" not in told(player, quiet)
    assert "Lurker" not in told(player)
    with undoes_whole(gm):
        loud = strike(rolling(gm, 1, lowest), sniper, hero, "t-pistol", circumstances=circumstances)
    assert "Lurker comes into view" in told(player, loud)


def test_a_grenade_hits_each_chosen_target_with_its_own_severity_and_is_spent(gm, player, arm):
    stock("grenade", kind="weapon", skill="explosives", damage=30, blast_radius=2, pack=2)
    at = arm("grenade", foes=3, creature={**THUG, "modifiers": {"protection.blast": 10}})
    with undoes_whole(gm):
        at.fire(5, 1, 3, 2, by=player, weapon="grenade", also=[at.foes[1], at.foes[0], at.hero])
    assert [at.foe(n).health for n in range(3)] == [100 - 27, 100 - 40, 100]
    assert (at.figure.health, at.item("grenade").quantity) == (150 - 30, 1)
    assert (at.fire(1, weapon="grenade"), at.item("grenade")) == (0, None)


def test_a_bullet_hits_nobody_else(arm):
    at = arm(foes=2)
    at.fire(5, 4, 1, also=[at.foes[1]])
    assert at.foe(1).health == 100


def test_a_blast_reads_the_same_to_players_with_a_hidden_one_in_it(gm, player, arm):
    at = arm(blast_radius=2)
    [lurker] = join(gm, foes=1, hidden=True, faces=(1,))
    at.fire(5, 1)
    alone = told(player, at.entry)
    at.fire(5, 1, 1, also=[lurker])
    assert zone_figure(gm, lurker).health == 100 - 22
    assert told(player, at.entry).count("\n") == alone.count("\n")
    with pytest.raises(Refusal, match="no longer here"):
        at.fire(5, 1, 1, by=player, also=[lurker])
