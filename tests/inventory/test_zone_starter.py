"""The Zone tables that a new site starts with are whole, and enough to run a campaign."""

import re
from dataclasses import replace

import pytest

from campaigns.engine import Intent
from characters.zone.actions import fitting
from characters.zone.models import ZoneCreature, ZoneMutation, ZonePerk, ZoneReputation, ZoneTrait
from characters.zone.selectors import zone_figure
from combat.actions import line_up
from combat.zone.arms import weapon_of, weapons_of
from inventory.starter import starter_tables
from inventory.zone.items import gear_of
from inventory.zone.models import ZoneEffect, ZoneItem
from rules.dice import Faces, RandomDice
from rules.explain import Named, Source
from rules.zone import aiming, hits, stashes, upkeep, wounds
from rules.zone.accessories import UNDERBARRELS
from rules.zone.attacks import Attack, Mode
from rules.zone.body import Body
from rules.zone.checks import check_modifier
from rules.zone.course import Course, Level
from rules.zone.gear import Accessory, Feature, Gear, Kind
from rules.zone.harm import HarmKind
from rules.zone.healing import Rest
from rules.zone.terms import Protection, Skill, Stat
from tests.helpers import rolling, told
from tests.zone import item_of, join, strike
from world.zone.models import ZoneAnomaly

NAME = Named("", "thing")


@pytest.fixture
def catalogue(db):
    return [(item, gear_of(item.spec())) for item in ZoneItem.objects.prefetch_related("effects")]


def test_every_row_is_valid_written_in_both_languages_and_linked(db):
    tables = {
        table: rows for table, rows in starter_tables().items() if table.starter_file.startswith("zone/")
    }
    for table, shipped in tables.items():
        rows = {row.key: row for row in table.objects.all()}
        assert set(rows) == set(shipped)
        assert (
            len({row.name_ru for row in rows.values()})
            == len({r.name_en for r in rows.values()})
            == len(rows)
        )
        for key, values in shipped.items():
            row = rows[key]
            row.full_clean(validate_unique=False)
            assert all((row.name_ru, row.name_en, row.description_ru, row.description_en)), key
            assert values.get("gear", {}) == getattr(row, "gear", {}), key
            for link in (field.name for field in table._meta.many_to_many if field.name in values):
                assert {linked.key for linked in getattr(row, link).all()} == set(values[link]), key


def test_the_tables_are_large_enough_and_leave_no_gaps(db):
    least = {
        ZoneAnomaly: 12,
        ZoneTrait: 12,
        ZonePerk: 25,
        ZoneCreature: 20,
        ZoneMutation: 5,
        ZoneReputation: 5,
    }
    assert [table for table, count in least.items() if table.objects.count() < count] == []
    assert ZoneItem.objects.exclude(kind=Kind.ARTEFACT).count() >= 120
    artefacts = ZoneItem.objects.filter(kind=Kind.ARTEFACT)
    assert artefacts.count() >= 12
    assert artefacts.filter(emission__gt=0).count() > artefacts.count() / 2
    assert set(ZoneItem.objects.values_list("quality", flat=True)) == set(range(1, 10))
    assert set(ZoneCreature.objects.values_list("threat", flat=True)) == set(range(1, 6))
    assert set(ZoneAnomaly.objects.values_list("harm", flat=True)) == set(HarmKind)
    assert {place for effect in ZoneEffect.objects.all() for place in effect.locations} == set(
        wounds.Location
    )
    assert not ZoneItem.objects.filter(cost=0).exists()


def test_every_feature_occurs_and_every_accessory_can_be_found(catalogue):
    assert {feature for _item, gear in catalogue for feature in gear.features} == set(Feature)
    assert {gear.attaches_as for _item, gear in catalogue} - {None} == set(Accessory)


def test_the_smallest_poorest_stash_can_hold_every_kind(catalogue):
    found = {
        gear.kind for item, gear in catalogue if item.quality == 1 and stashes.fits(gear.kind, item.size, 1)
    }
    assert found == set(Kind) - {Kind.ARTEFACT}


def test_every_weapon_can_be_fed_and_every_round_fired(catalogue):
    everything = [gear for _item, gear in catalogue]
    on_sale = [gear for item, gear in catalogue if item.gear_points]
    for item, gear in catalogue:
        supplies = on_sale if item.gear_points else everything
        if gear.has_magazine or Feature.FUELLED in gear.features:
            assert any(gear.takes(other) or upkeep.burns(gear, other) for other in supplies), item.key
        if gear.kind is Kind.AMMUNITION:
            assert any(weapon.takes(gear) for weapon in everything), item.key
        if Feature.NON_LETHAL in gear.features:
            assert item.effects.exists(), item.key
        if Feature.MODULAR in gear.features:
            assert set(item.converts_to.split("; ")) <= {other.name.ru for other in everything}


def test_arms_and_armour_wear_unless_their_text_says_otherwise(catalogue):
    lasting = [i for i, gear in catalogue if gear.kind in (Kind.WEAPON, Kind.ARMOUR) and not gear.resource]
    assert {item.key for item in lasting} == {"glass-blade", "second-skin"}


def _armed_with(gm, catalogue, *keys):
    """A foe with these things, and rounds for each of them and for a weapon under the barrel."""
    barrels = [g for item, g in catalogue if item.key in keys or g.attaches_as in UNDERBARRELS]
    gear = {item.key: 9 for item, g in catalogue if any(barrel.takes(g) for barrel in barrels)}
    creature = {"name_en": "Tester", "health": 100, "gear": gear | dict.fromkeys(keys, 1)}
    return join(gm, faces=(3,), foes=1, creature=creature)[0]


def _fires_in_every_mode(gm, shooter, key, target):
    weapon = weapon_of(zone_figure(gm, shooter), item_of(gm, shooter, key).pk)
    for mode in weapon.modes:
        before = zone_figure(gm, target).health
        entry = strike(Intent(gm, faces=(6,), dice=RandomDice(seed=1)), shooter, target, key, mode=mode.value)
        assert zone_figure(gm, target).health < before, (key, mode)
        assert not re.search("is empty|out of fuel|not in hand|used up", told(gm, entry)), (key, mode)
    return weapon.modes


@pytest.fixture
def dummy(gm):
    return join(gm, faces=(1,), foes=1, creature={"name_en": "Dummy", "kind": "machine", "health": 100_000})[
        0
    ]


@pytest.mark.parametrize("key", ["groza", "flamethrower", "chainsaw", "scout-knife", "igla", "rpg7", "f1"])
def test_an_unusual_weapon_wounds_in_each_of_its_modes(gm, catalogue, dummy, key):
    modes = _fires_in_every_mode(gm, _armed_with(gm, catalogue, key), key, dummy)
    assert (Mode.UNDERBARREL in modes, Mode.THROW in modes) == (key == "groza", key == "f1")


@pytest.mark.parametrize("key", ["gp25", "under-shotgun", "under-flamer"])
def test_an_underbarrel_weapon_attaches_and_fires(gm, catalogue, dummy, key):
    shooter = _armed_with(gm, catalogue, "akm", key)
    ids = {"item_id": item_of(gm, shooter, "akm").pk, "accessory_id": item_of(gm, shooter, key).pk}
    fitting.attach(Intent(gm), character_id=shooter, **ids)
    assert Mode.UNDERBARREL in _fires_in_every_mode(gm, shooter, "akm", dummy)


def test_the_modular_weapon_goes_through_its_forms_and_back(gm, catalogue):
    owner = _armed_with(gm, catalogue, "constructor", "parts-kit")
    item_id = item_of(gm, owner, "constructor").pk
    for key in ("constructor-rifle", "constructor-mg", "constructor"):
        fitting.convert(Intent(gm), character_id=owner, item_id=item_id, key=key)
        assert item_of(gm, owner, key).pk == item_id
    assert item_of(gm, owner, "parts-kit") is None


def test_every_creature_comes_to_a_fight_armed(gm):
    creatures = [creature.spec() for creature in ZoneCreature.objects.all()]
    line_up.join(rolling(gm, *[3] * len(creatures)), character_ids=[], creatures=creatures)
    for character in gm.campaign.characters.all():
        held = [w for w in weapons_of(zone_figure(gm, character.pk)) if w.item and w.in_hand]
        assert held, character.name_en
        assert held[0].rounds != 0, character.name_en


def numbers_in_play(modifiers):
    """What the rules make of an average character under these modifiers. More is better, in each."""
    plain = Body(dict.fromkeys(Stat, 5), dict.fromkeys(Skill, 24))
    body = replace(plain, sources=(Source(NAME, modifiers),))
    gun = Attack(body, Gear(NAME, Kind.WEAPON, 20, skill=Skill.LIGHT_WEAPONS), Mode.SINGLE)
    knife = Attack(body, Gear(NAME, Kind.WEAPON, 20, skill=Skill.BLADES), Mode.MELEE)
    workings = [
        *(body.max_health(), body.mental_energy(), body.load_limit(), body.reaction(), body.speed()),
        *(check_modifier(body, what) for what in (*Stat, *Skill)),
        *map(body.stat, Stat),
        *map(body.protection, Protection),
        *(aiming.accuracy(gun, plain), hits.weapon_damage(gun), hits.weapon_damage(knife)),
        wounds.resist_bleeding(body, Faces(3)).modifier,
    ]
    minute = Course(0, body, Level(100), Level(10), Level(100), Rest.FIELD)
    minute.run(60)
    drift = [level.value + level.part for level in (minute.health, minute.mental, minute.radiation)]
    return [*(working.total for working in workings), drift[0], drift[1], -drift[2]]


PLAIN = numbers_in_play({})


def shifts(modifiers):
    return [new - old for new, old in zip(numbers_in_play(modifiers), PLAIN, strict=True)]


def test_every_modifier_changes_a_number_in_play(catalogue):
    tables = (ZoneTrait, ZonePerk, ZoneMutation, ZoneEffect, ZoneCreature)
    rows = [(row, row.modifiers) for table in tables for row in table.objects.all()]
    rows += [(item, gear.modifiers) for item, gear in catalogue]
    used = {pair for _row, modifiers in rows for pair in modifiers.items()}
    assert [(key, value) for key, value in used if not any(shifts({key: value}))] == []
    assert all(perk.modifiers for perk in ZonePerk.objects.all())
    assert all(gear.modifiers or item.absorbs for item, gear in catalogue if gear.kind is Kind.ARTEFACT)


@pytest.mark.parametrize("table", [ZoneTrait, ZoneMutation])
def test_each_trait_and_mutation_gives_and_takes(db, table):
    for row in table.objects.all():
        changes = shifts(row.modifiers)
        assert min(changes) < 0 < max(changes), row.key
