"""Zone characters and fights for tests, made through the real actions."""

from campaigns.engine import Intent
from characters.actions import items
from characters.models import Character
from characters.zone.actions import gear, making
from characters.zone.selectors import zone_figure
from combat.actions import line_up, turns
from combat.order import Order
from combat.zone.actions import attack
from rules.zone.terms import Stat
from tests.factories import ZoneItemFactory
from tests.helpers import carried, rolling

# Tests keep their own figures, so that the starter tables can be rebalanced.
CATALOGUE = {
    "t-pistol": {"kind": "weapon", "damage": 20, "calibre": "t9", "capacity": 8, "range": 8},
    "t-rifle": {"kind": "weapon", "damage": 30, "calibre": "t9", "capacity": 30, "features": ["automatic"]},
    "t-knife": {"kind": "weapon", "damage": 10},
    "t-rounds": {"kind": "ammunition", "damage": 2, "calibre": "t9", "pack": 10},
    "t-vest": {"kind": "armour", "protection_bullet": 25, "protection_tear": 10},
    "t-bandage": {"kind": "medicine", "heals": 5, "stops_bleeding": 2},
}
THUG = {"name_ru": "Thug", "health": 100, "xp": 30, "attack_damage": 20, "attack_ranged": True}


def stock(key, **values):
    """A catalogue row named after its key: one of CATALOGUE, or any other described by `values`."""
    return ZoneItemFactory(key=key, **CATALOGUE.get(key, {}) | values)


def stalker(gm, owner=None, name="Ash", carrying=(), **stats):
    """An approved character with all stats 5 (150 health, −1 to every skill), kitted out. Returns its id."""
    stats = {**dict.fromkeys(map(str, Stat), 5), **stats}
    owner_id = owner and owner.user.pk
    pk = making.enter(Intent(gm), name=name, owner_id=owner_id, stats=stats, focus=[]).value
    for row in [stock(key) for key in carrying]:  # first, since a new row empties the memory
        items.add_item(Intent(gm), character_id=pk, key=row.key, quantity=row.pack)
    for key in carrying:
        figure, item = zone_figure(gm, pk), item_of(gm, pk, key)
        for stack in figure.ammunition_for(item)[:1] if item and item.spec["kind"] == "weapon" else ():
            gear.reload(Intent(gm), character_id=pk, item_id=item.pk, ammunition_id=stack.pk)
        for place in figure.places_for(item) if item else ():
            items.place_item(Intent(gm), character_id=pk, item_id=item.pk, place=place)
    return pk


def item_of(gm, character_id, key):
    return carried(character_id, key)


def join(gm, *character_ids, faces, foes=0, creature=THUG, hidden=False):
    """Start or join a fight, returning the foes. `faces` are initiative: characters by name, then foes."""
    known = list(Character.objects.values_list("pk", flat=True))
    line_up.join(
        rolling(gm, *faces), character_ids=list(character_ids), creatures=[creature] * foes, hidden=hidden
    )
    return list(Character.objects.exclude(pk__in=known).order_by("tag").values_list("pk", flat=True))


def strike(intent, attacker, target, weapon=None, **options):
    """Attack with the weapon of this catalogue key; an NPC's natural one needs none."""
    item = item_of(intent.viewer, attacker, weapon or "")
    return attack(intent, character_id=attacker, weapon_key=item.pk, target_id=target, options=options).entry


def current(viewer):
    """The id of the character whose turn this viewer sees."""
    return Order.whole(viewer.campaign).current(for_gm=viewer.is_gm).figure.pk


def end_turn(viewer):
    order = Order.whole(viewer.campaign)
    seat = order.current(for_gm=viewer.is_gm)
    return turns.end_turn(Intent(viewer), character_id=seat.figure.pk, round=order.round_of(seat)).entry
