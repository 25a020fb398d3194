"""Moves for traders, currencies and deals between characters."""

from tests.moves.table import call
from tests.trading import basket, counter
from world.models import Currency, Swap, Trader
from world.trade.lots import key_of
from world.trade.selectors import shelves


def trader(t):
    return t.some(Trader.objects.all(), "trade.write_trader").pk


def stocked(t):
    shop = trader(t)
    t.do("trade.stock", trader_id=shop, key="t-bandage", quantity=3)
    return shop


def currency(t):
    return t.some(Currency.objects.all(), "trade.write_currency").pk


def write_trader(t, **values):
    return call(values={"name": t.name("Pedlar"), "restock_days": 1, **values}, purse=500, cash=500)


def shelve(t):
    shop = Trader.objects.get(pk=stocked(t))
    key, shelf = next(iter(shelves(shop).items()))
    return call(trader_id=shop.pk, key=key, quantity=shelf.quantity - 1, usual=1)


def deal(t):
    hero, shop = t.holding("t-rounds")["character_id"], stocked(t)
    return call(**basket(t.gm, hero, shop, buy={"t-bandage": 2}, sell={"t-rounds": 1}))


def exchange(t):
    hero, changer = t.hero(), t.perform("trade.write_trader", write_trader(t, currency_id=currency(t))).value
    return call(character_id=hero, trader_id=changer, units=4, stamp=counter(t.gm, hero, changer)[0].stamp)


def open_swap(t):
    first, second, *_others = t.party()
    return call(character_id=first, partner_id=second)


def swap(t):
    found = t.some(Swap.objects.filter(first__status="active", second__status="active"), "trade.open_swap")
    return {"character_id": found.first_id, "swap_id": found.pk}


def offer(t):
    side = swap(t)
    return call(**side, lots={key_of(t.held(side["character_id"], "t-rounds")): 1}, money={"base": 3})


def confirm(t):
    """The second confirmation, which makes the deal."""
    offered = offer(t)
    t.perform("trade.offer", offered)
    found = Swap.objects.get(pk=offered.arguments["swap_id"])
    t.do("trade.confirm", character_id=found.first_id, swap_id=found.pk, version=found.version)
    return call(character_id=found.second_id, swap_id=found.pk, version=found.version)


MOVES = {
    "trade.write_trader": write_trader,
    "trade.remove_trader": lambda t: call(trader_id=stocked(t)),
    "trade.stock": lambda t: call(trader_id=trader(t), key="t-rounds"),
    "trade.fill": lambda t: call(trader_id=t.play("trade.write_trader"), kinds=["medicine"], quality=1),
    "trade.shelve": shelve,
    "trade.write_currency": lambda t: call(name=t.name("Scrip"), cents=250, places=[]),
    "trade.remove_currency": lambda t: call(currency_id=t.play("trade.write_currency")),
    "trade.grant": lambda t: call(currency_id=currency(t), character_ids=t.party(), amount=10),
    "trade.deal": deal,
    "trade.exchange": exchange,
    "trade.open_swap": open_swap,
    "trade.offer": offer,
    "trade.confirm": confirm,
    "trade.cancel_swap": lambda t: call(**swap(t)),
}
