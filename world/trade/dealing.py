"""A character at a trader's counter: a basket of purchases and sales, or a change of money."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import Text, phrase
from characters import turns
from characters.actions.access import to_change
from characters.actions.vitals import refresh
from characters.figure import Figure
from rules.trade import due
from world.models import Trader
from world.selectors.traders import known_traders
from world.trade.lots import Picked, in_words, pick
from world.trade.money import amount_in, balance
from world.trade.paying import hand_over, transfer
from world.trade.pricing import Terms, pieces_of, terms_for
from world.trade.selectors import is_at

Basket = Mapping[str, Sequence[Any]]  # by lot: how many, and the exact price of one as shown, such as "1/2"


def check_free(act: Act, figure: Figure) -> None:
    if turns.current().is_fighting(figure.character):
        act.object(phrase(_("%(who)s is in a fight: there is no time to trade."), who=figure))
    elif figure.is_down:
        act.object(phrase(_("%(who)s is down and cannot act."), who=figure))


def _meet(act: Act, character_id: str, trader_id: str, stamp: str) -> tuple[Figure, Trader, Terms]:
    figure = to_change(act, character_id)
    trader = get_object_or_404(known_traders(act.viewer), pk=trader_id)
    if not is_at(figure.character, trader):
        act.object(phrase(_("%(who)s is not there: %(place)s."), who=figure, place=trader.place))
    check_free(act, figure)
    terms = terms_for(act.viewer, trader, figure)
    if stamp != terms.stamp:
        raise Refusal(_("The trader's currency or its rate has changed. Look again."))
    return figure, trader, terms


def _counts(basket: Basket) -> dict[str, int]:
    return {key: count for key, (count, _price) in basket.items()}


def _worth(terms: Terms, picked: Picked, basket: Basket, *, buying: bool) -> Fraction:
    worth = Fraction(0)
    for lot, count in picked:
        shown = Fraction(basket[lot.key][1])
        price = terms.price(pieces_of(terms.viewer, lot.item), buying=buying)
        if price != shown:
            text = _("%(what)s: the price has changed from %(was)s to %(now)s. Look again.")
            was, now = (f"{float(each / terms.rate):.10g}" for each in (shown, price))
            raise Refusal(phrase(text, what=lot.item.name, was=was, now=now))
        worth += price * count
    return worth


def _tell(act: Act, figure: Figure, trader: Trader, gives: Text, gets: Text) -> None:
    heard = figure.character.witnesses & trader.witnesses
    for giver, taker, what in ((figure, trader, gives), (trader, figure, gets)):
        act.say(phrase("%(who)s → %(whom)s: %(what)s", who=giver, whom=taker, what=what), heard)
    act.show_changes()


@action("trade.deal", amendable=True)
def deal(
    act: Act,
    *,
    character_id: str,
    trader_id: str,
    buy: Basket,
    sell: Basket,
    stamp: str = "",
    settle_for: int | None = None,
) -> None:
    """Only the difference is paid. With `settle_for`, the character takes a short purse of at least that."""
    figure, trader, terms = _meet(act, character_id, trader_id, stamp)
    if not buy and not sell:
        raise Refusal(_("The basket is empty."))
    bought = pick(trader, trader.container.items.all(), _counts(buy))
    sold = pick(figure, figure.items, _counts(sell))
    owed = due(_worth(terms, bought, buy, buying=True) - _worth(terms, sold, sell, buying=False), terms.rate)
    if settle_for is not None and (purse := balance(act.viewer, trader, terms.currency)) >= settle_for:
        owed = max(owed, -purse)
    transfer(act, figure, trader, terms.currency, owed)
    paid = [amount_in(terms.currency, abs(owed))]
    _tell(act, figure, trader, in_words(sold, *paid * (owed > 0)), in_words(bought, *paid * (owed < 0)))
    hand_over(sold, trader.container)
    hand_over(bought, figure.character.container)
    refresh(figure)


@action("trade.exchange", amendable=True)
def exchange(act: Act, *, character_id: str, trader_id: str, units: int, stamp: str) -> None:
    """Buy the trader's currency for base money, or sell it when `units` is negative."""
    figure, trader, terms = _meet(act, character_id, trader_id, stamp)
    if terms.currency is None:
        raise Refusal(_("This trader deals only in ordinary money."))
    price = ceil(units * terms.rate)
    if not price:
        raise Refusal(_("That is too little to be worth any money."), "amount")
    transfer(act, figure, trader, None, price)
    transfer(act, trader, figure, terms.currency, units)
    sums = [amount_in(None, abs(price)), amount_in(terms.currency, abs(units))]
    _tell(act, figure, trader, *(sums if units > 0 else reversed(sums)))
