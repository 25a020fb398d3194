"""Creatures' own attacks and bodies. Each has Strength 5; a stalker has 150 health, 50 mental energy."""

import pytest

from characters.zone.prompts import wound_effects
from characters.zone.selectors import item_row, zone_figure
from tests.factories import ZoneCreatureFactory, ZoneEffectFactory
from tests.hazards import affect, vitals
from tests.helpers import rolling, undoes_whole
from tests.zone import THUG, item_of, join, stalker, stock, strike


def beast(gm, *effects, **columns):
    row = ZoneCreatureFactory(name_en="Beast", **columns)
    row.attack_effects.set(ZoneEffectFactory(name_en=name) for name in effects)
    return join(gm, faces=(3,), foes=1, creature=row.spec())[0]


def test_a_hit_brings_its_mental_damage_radiation_and_effects_and_a_miss_none(gm):
    ash = stalker(gm)
    affect(gm, ash, "Helmet", **{"protection.mental": 50})
    foe = beast(gm, "Pinned", attack_damage=10, attack_mental=30, attack_radiation=40)
    strike(rolling(gm, 1), foe, ash)
    assert vitals(gm, ash) == (150, 50, 0)
    with undoes_whole(gm):
        strike(rolling(gm, 6, 1), foe, ash)
    assert vitals(gm, ash) == (135, 35, 34)  # resistance 5 absorbs 15% of 40
    assert "Pinned" in map(str, zone_figure(gm, ash).conditions)


def test_an_attack_on_the_mind_alone_leaves_no_wound(gm):
    ash = stalker(gm)
    strike(rolling(gm, 6), beast(gm, attack_mental=20), ash)
    assert vitals(gm, ash) == (150, 30, 0)


@pytest.mark.parametrize(("against", "health"), [("", 130), ("impact", 140)])
def test_it_meets_the_protection_that_its_row_names(gm, against, health):
    ash = stalker(gm)
    affect(gm, ash, **{"protection.impact": 50})
    strike(rolling(gm, 6, 1), beast(gm, attack_damage=15, attack_against=against), ash)
    assert vitals(gm, ash)[0] == health


@pytest.mark.parametrize(("kind", "flesh"), [("mutant", True), ("machine", False), ("plant", False)])
def test_only_flesh_bleeds_and_is_offered_the_effects_of_a_wound(gm, arm, kind, flesh):
    ZoneEffectFactory(name_en="Winded", locations=["torso"])
    shoot = arm(creature={**THUG, "kind": kind})
    shoot.fire(6, 4, 5, *((1, 2, 3, 4) if flesh else ()))
    assert bool(shoot.foe().bleedings) == bool(wound_effects(gm, [(shoot.foe(), "torso")])) == flesh


def test_a_foe_loads_its_plainest_lethal_rounds_and_the_sheet_adds_them_to_the_shot(gm):
    stock("t-pistol")
    stock("t-rounds")
    stock("dear", kind="ammunition", calibre="t9", damage=9)
    stock("rubber", kind="ammunition", calibre="t9", features=["non_lethal"])
    foe = beast(gm, gear=dict.fromkeys(["t-pistol", "rubber", "dear", "t-rounds"], 1))
    assert item_row(zone_figure(gm, foe), item_of(gm, foe, "t-pistol")).shot_damage == 20 + 2
