"""Money in any currency. A character's base money is on the sheet; the rest is in `Holding` rows."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text, phrase
from characters.actions.handing import add_money, money_of, sum_of
from characters.figure import Figure
from characters.models import Character
from rules.trade import MOST_MONEY
from world.models import Currency, Holding, Trader

Holder = Figure | Trader


def _holding(holder: Holder, currency: Currency | None) -> Holding:
    owner = holder.character if isinstance(holder, Figure) else holder
    held = rows_of(Holding, container_id=owner.container_id).first(currency_id=currency and currency.pk)
    return held or Holding(container_id=owner.container_id, currency=currency)


def local_money(holder: Character) -> list[tuple[Currency, int]]:
    held = {row.currency_id: row.amount for row in rows_of(Holding, container_id=holder.container_id).all()}
    known = rows_of(Currency, campaign_id=holder.campaign_id).among(filter(None, held))
    return [(currency, held[currency.pk]) for currency in sorted(known, key=lambda each: each.name)]


def balance(viewer: Viewer, holder: Holder, currency: Currency | None) -> int:
    if isinstance(holder, Figure) and currency is None:
        return money_of(viewer, holder)
    return _holding(holder, currency).amount


def amount_in(currency: Currency | None, amount: int) -> Text:
    return f"{currency} ({amount})" if currency else sum_of(amount)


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
    row = _holding(holder, currency)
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
