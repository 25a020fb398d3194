"""Moves for items, the campaign's own catalogue and loot."""

from inventory.models import Container, Find, Item, Loot, OwnItem
from tests.moves.catalogue import ITEMS
from tests.moves.table import call

OPEN = Loot.objects.filter(closed=False, revealed=True, guards=[])


def loot(t, **wanted):
    return t.some(Loot.objects.filter(closed=False, **wanted), "characters.put_find", loot_id="").pk


def open_find(t):
    finds = Find.objects.filter(loot__in=OPEN).exclude(item=None, money=0)
    if not finds.exists():
        t.do(
            "characters.reveal_loot", loot_id=t.new(Loot.objects.all(), "characters.put_find", loot_id="").pk
        )
    return t.pick(*finds.order_by("pk"))


def lying(t):
    return t.some(Item.objects.filter(container__kind=Container.Kind.GROUND), "characters.drop_item").pk


def proposal(t):
    return t.some(OwnItem.objects.filter(approved=False), "characters.write_own_item").pk


def give_item(t):
    giver, taker, *_others = t.party()
    return call(character_id=giver, target_id=taker, item_id=t.held(giver, "t-rounds").pk, quantity=1)


def give_money(t):
    giver, taker, *_others = t.party()
    return call(character_id=giver, target_id=taker, amount=t.random.randint(1, 20))


def merge_stacks(t):
    stack = t.given("t-rounds")
    t.do("characters.split_stack", **stack, quantity=2)
    return call(**stack)


def clear_ground(t):
    lying(t)
    return call()


def update_item(t):
    club = t.given("t-club")
    row = ITEMS[t.system][0]._meta.model.objects.get(key="t-club")
    row.cost += 1
    row.save()
    return call(**club)


def adjust_item(t, *, known=True):
    item = t.held(t.hero(), "t-club")
    return call(item_id=item.pk, spec=item.spec | {"name_en": t.name("Club")}, quantity=1, known=known)


def identify_item(t):
    disguise = adjust_item(t, known=False)
    t.perform("characters.adjust_item", disguise)
    return call(item_id=disguise.arguments["item_id"])


MOVES = {
    "characters.add_item": lambda t: call(
        character_id=t.hero(), key=t.pick("t-rounds", "t-club", "t-bandage")
    ),
    "characters.place_item": lambda t: call(**t.given("t-club"), place="wielded"),
    "characters.drop_item": lambda t: call(**t.holding("t-rounds"), quantity=t.pick(1, None)),
    "characters.pick_up": lambda t: call(character_id=t.hero(), item_id=lying(t)),
    "characters.clear_ground": clear_ground,
    "characters.give_item": give_item,
    "characters.give_money": give_money,
    "characters.stash_item": lambda t: call(**t.holding("t-rounds"), quantity=t.pick(1, None)),
    "characters.split_stack": lambda t: call(**t.given("t-rounds"), quantity=3),
    "characters.merge_stacks": merge_stacks,
    "characters.update_item": update_item,
    "characters.adjust_item": adjust_item,
    "characters.identify_item": identify_item,
    "characters.write_own_item": lambda t: call(t.player, spec={"kind": "misc", "name_en": t.name("Charm")}),
    "characters.approve_own_item": lambda t: call(own_id=proposal(t)),
    "characters.remove_own_item": lambda t: call(own_id=proposal(t)),
    "characters.put_find": lambda t: call(key="t-rounds"),
    "characters.put_money": lambda t: call(amount=25, loot_id=loot(t)),
    "characters.strike_find": lambda t: call(find_id=open_find(t).pk),
    "characters.reveal_loot": lambda t: call(loot_id=loot(t, revealed=False)),
    "characters.close_loot": lambda t: call(loot_id=loot(t)),
    "characters.take_find": lambda t: call(
        character_id=t.hero(), find_id=open_find(t).pk, quantity=t.pick(1, None)
    ),
    "characters.take_all": lambda t: call(character_id=t.hero(), loot_id=open_find(t).loot_id),
}
