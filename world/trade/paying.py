"""Things and money changing hands. These are steps of larger actions."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from campaigns.words import phrase
from characters.actions.handing import add_money
from characters.figure import Figure
from inventory.actions import move
from inventory.models import Container, Item
from rules.trade import MOST_MONEY
from world.models import Currency
from world.trade.lots import Picked
from world.trade.money import Holder, amount_in, balance, holding_of


def credit(act: Act, holder: Holder, currency: Currency | None, amount: int) -> None:
    """A negative amount is paid out."""
    if not amount:
        return
    there = balance(act.viewer, holder, currency)
    if there + amount < 0:
        text = _("%(who)s cannot pay %(sum)s: there is only %(there)s.")
        raise Refusal(phrase(text, who=holder, sum=amount_in(currency, -amount), there=there), "amount")
    if isinstance(holder, Figure) and currency is None:
        add_money(act, holder, amount)
        return
    if there + amount > MOST_MONEY:
        raise Refusal(phrase(_("%(who)s cannot hold that much money."), who=holder), "amount")
    row = holding_of(holder, currency)
    row.amount += amount
    if row.amount:
        row.save()
    else:
        row.delete()


def transfer(act: Act, payer: Holder, payee: Holder, currency: Currency | None, amount: int) -> None:
    """A negative amount goes the other way."""
    if amount < 0:
        payer, payee, amount = payee, payer, -amount
    credit(act, payer, currency, -amount)
    credit(act, payee, currency, amount)


def hand_over(picked: Picked, container: Container) -> None:
    for lot, count in picked:
        for shown in lot.items:
            if part := min(count, shown.quantity):
                # Read again: what came the other way may have landed on this stack.
                move(Item.objects.get(pk=shown.pk), container, part)
                count -= part
