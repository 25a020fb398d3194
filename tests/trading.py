"""Traders and baskets for tests, made through the real actions."""

from collections import Counter

from campaigns.engine import Intent, action
from characters.actions import sheet
from characters.selectors import kept_figure
from inventory.models import Item
from world.models import Place, Trader
from world.trade import dealing, stocking
from world.trade.lots import lots_of
from world.trade.money import balance
from world.trade.pricing import terms_for
from world.trade.selectors import wares


def trader(gm, goods=None, purse=1000, cash=None, **values):
    pk = stocking.write_trader(Intent(gm), values={"name": "Zoya", **values}, purse=purse, cash=cash).value
    for key, quantity in (goods or {}).items():
        stocking.stock(Intent(gm), trader_id=pk, key=key, quantity=quantity)
    return pk


def fund(gm, character_id, amount):
    sheet.edit(Intent(gm), character_id=character_id, key="cash", value=amount)


def holder(gm, pk):
    return Trader.objects.filter(pk=pk).first() or kept_figure(gm, pk)


def money(gm, pk, currency=None):
    return balance(gm, holder(gm, pk), currency)


def goods(gm, pk):
    owner = holder(gm, pk)
    found = Counter()
    for item in Item.objects.filter(container=getattr(owner, "character", owner).container):
        found[item.key] += item.quantity
    return found


def counter(viewer, character_id, trader_id):
    """(terms, the trader's wares, the character's wares), as the basket's page shows them."""
    figure, shop = kept_figure(viewer, character_id), Trader.objects.get(pk=trader_id)
    terms = terms_for(viewer, shop, figure)
    return (
        terms,
        wares(terms, lots_of(shop.container.items.all()).values(), buying=True),
        wares(terms, lots_of(figure.items).values(), buying=False),
    )


def basket(viewer, character_id, trader_id, buy=None, sell=None):
    """The arguments of a deal, from counts by catalogue key."""
    terms, *sides = counter(viewer, character_id, trader_id)
    chosen = [
        {ware.key: [counts[ware.item.key], str(ware.price)] for ware in side if ware.item.key in counts}
        for side, counts in zip(sides, (buy or {}, sell or {}), strict=True)
    ]
    return {
        "character_id": character_id,
        "trader_id": trader_id,
        "stamp": terms.stamp,
        "buy": chosen[0],
        "sell": chosen[1],
    }


def deal(viewer, character_id, trader_id, buy=None, sell=None, **options):
    return dealing.deal(Intent(viewer), **basket(viewer, character_id, trader_id, buy, sell), **options).entry


@action("test.state")
def set_state(act, *, item_id, state):
    item = Item.objects.get(pk=item_id)
    item.state = state
    item.save()


@action("test.place")
def add_place(act, *, hidden=False):
    return Place.objects.create(campaign=act.campaign, name="Depot", x=1, y=1, hidden=hidden).pk
