"""Horror fighters for tests, made through the real actions."""

from campaigns.engine import Intent
from characters.actions import items
from characters.horror.actions import making
from characters.horror.selectors import horror_figure
from combat.horror.actions import attacks, weapons
from rules.horror.terms import Stat
from tests.factories import HorrorItemFactory
from tests.helpers import carried

ARMS = {
    "t-gun": {"kind": "weapon", "damage": "d8", "calibre": "t", "capacity": 6, "range": 10},
    "t-rounds": {"kind": "ammunition", "calibre": "t", "pack": 12},
    "t-club": {"kind": "weapon", "damage": "d6"},
    "t-bomb": {"kind": "explosive", "damage": "d10", "blast_radius": 2, "pack": 2},
    "t-belt": {"kind": "clothing", "modifiers": {"bonus.quick_reload": 1}},
}
BRUTE = {"name_ru": "Brute", "strength": 10, "agility": 7, "skill_level": 60, "attack_damage": "d4"}


def key_of(gm, character_id, key):
    return carried(character_id, key).pk


def fighter(gm, owner, name="Ada", holding=(), carrying=()):
    """All stats 5, so 15 health and speed 4; fighting skills and Medicine at 50. A gun comes loaded."""
    skills = dict.fromkeys(("melee", "shooting", "throwing", "medicine"), 50)
    stats = dict.fromkeys(map(str, Stat), 5)
    pk = making.enter(
        Intent(gm), name=name, owner_id=owner.user.pk, stats=stats, skills=skills, branches={}
    ).value
    for row in [HorrorItemFactory(key=key, **ARMS[key]) for key in (*holding, *carrying, "t-rounds")]:
        items.add_item(Intent(gm), character_id=pk, key=row.key)
    for key in holding:
        item = carried(pk, key)
        [place] = horror_figure(gm, pk).places_for(item)
        items.place_item(Intent(gm), character_id=pk, item_id=item.pk, place=place)
    if "t-gun" in (*holding, *carrying):
        weapons.reload(Intent(gm), character_id=pk, weapon_key=key_of(gm, pk, "t-gun"))
    return pk


def hit(intent, attacker, target, weapon="", **options):
    """Attack with the weapon of this catalogue key; a foe's natural one needs none."""
    key = key_of(intent.viewer, attacker, weapon)
    return attacks.attack(intent, character_id=attacker, weapon_key=key, target_id=target, **options).entry


def health(gm, character_id):
    return horror_figure(gm, character_id).health
