"""How a Zone item's columns are read and told."""

import pytest

from inventory.zone.items import gear_of, summary, worth
from rules.zone.upkeep import can_be_repaired


@pytest.mark.parametrize(
    ("columns", "skill"),
    [
        ({"features": ["fuelled", "fire_damage"], "blast_radius": 1}, "heavy_weapons"),
        ({"features": ["guided", "single_use"]}, "heavy_weapons"),
        ({"features": ["fuelled"], "calibre": "petrol"}, "blades"),
        ({"calibre": "t9"}, "light_weapons"),
        ({"blast_radius": 2}, "explosives"),
    ],
)
def test_a_weapon_that_names_no_skill_takes_the_likely_one(columns, skill):
    assert gear_of({"kind": "weapon", **columns}).skill == skill


def test_the_charges_of_a_spray_are_not_repaired():
    assert not can_be_repaired(gear_of({"kind": "weapon", "skill": "special_weapons", "resource": 5}))


def test_several_protections_share_one_phrase():
    suit = {"kind": "armour", "protection_bullet": 20, "protection_poison": 5, "modifiers": {"speed": 1}}
    assert summary(suit) == ["Protection: bullets\xa020%, poison\xa05%", "Speed +1"]


def test_a_remedy_tells_what_its_effect_does():
    pill = {"kind": "medicine", "effects": [{"name_en": "Rush", "modifiers": {"speed": 2}}]}
    assert summary(pill) == ["Rush (Speed +2)"]


def test_an_unidentified_thing_keeps_its_worth_to_itself():
    stone = {"kind": "artefact", "cost": 900}
    assert (worth(stone), worth({**stone, "unidentified": True})) == (["Cost: 900"], [])
