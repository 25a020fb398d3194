"""Money in any currency. A character's base money is on the sheet; the rest is in `Holding` rows."""

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.figure import Figure
from characters.models import Character
from characters.money import money_of, sum_of
from world.models import Currency, Holding, Trader

Holder = Figure | Trader


def holding_of(holder: Holder, currency: Currency | None) -> Holding:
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
    return holding_of(holder, currency).amount


def amount_in(currency: Currency | None, amount: int) -> Text:
    return f"{currency} ({amount})" if currency else sum_of(amount)
