"""The GM's side of trade: traders, their shelves, currencies, and restocking on the clock."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.engine.clock import DAY, Span
from campaigns.words import counted, listed, phrase, signed
from inventory.actions import check_batch, put, spend
from inventory.models import Container, Item
from inventory.models.catalogue import Spec, name_of
from inventory.selectors import rules_for, spec_for, to_draw_from
from world.models import Currency, Holding, Quest, Supply, Trader
from world.rows import WRITTEN, chosen_figures, fill
from world.selectors.traders import currencies, currency_of, known_traders
from world.trade.money import balance
from world.trade.paying import credit
from world.trade.selectors import shelves

MOST_LOTS = 300  # a basket sends one field for each
LISTED_OPENLY = 5  # a longer list of goods is folded away in the journal


def _trader(act: Act, trader_id: str) -> Trader:
    trader = get_object_or_404(known_traders(act.viewer), pk=trader_id)
    if trader.witnesses.players:
        act.show_changes()
    return trader


@action("trade.write_trader", gm_only=True)
def write_trader(
    act: Act,
    *,
    values: dict[str, Any],
    trader_id: str = "",
    purse: int | None = None,
    cash: int | None = None,
) -> str:
    """`purse` sets what it has of its own currency, and `cash` its base money for exchange."""
    if trader_id:
        trader = _trader(act, trader_id)
    else:
        trader = Trader(campaign=act.campaign, container=Container.objects.create(campaign=act.campaign))
    was_known = bool(trader_id) and trader.witnesses.players
    fill(act, trader, values)
    for follow in WRITTEN:
        follow(act, trader)
    for currency, amount in ((None, cash), (currency_of(trader), purse)):
        if amount is not None:
            credit(act, trader, currency, amount - balance(act.viewer, trader, currency))
    act.say(phrase(_("Trader: %(name)s"), name=trader), GM if was_known else trader.witnesses)
    return trader.pk


@action("trade.remove_trader", gm_only=True)
def remove_trader(act: Act, *, trader_id: str) -> None:
    trader = _trader(act, trader_id)
    act.say(phrase(_("A trader is deleted: %(name)s"), name=trader), trader.witnesses)
    trader.container.delete()


def _supply(act: Act, trader: Trader, goods: list[tuple[Spec, int]]) -> None:
    """Put them on the shelves, and among what restocking brings."""
    supplies = list(trader.supplies.all())
    for spec, quantity in goods:
        supply = next((row for row in supplies if row.spec == spec), Supply(trader=trader, spec=spec))
        supply.quantity += quantity
        supply.save()
        put(trader.container, spec, quantity)
    if trader.supplies.count() > MOST_LOTS:
        raise Refusal(phrase(_("A trader stocks at most %(most)s different things."), most=MOST_LOTS))
    what = listed([counted(name_of(spec), quantity) for spec, quantity in goods])
    if many := len(goods) > LISTED_OPENLY:
        act.say(phrase(_("%(who)s: new goods on the shelves — %(count)s"), who=trader, count=len(goods)), GM)
    act.say(phrase(_("%(who)s now stocks: %(what)s"), who=trader, what=what), GM, detail=many)


@action("trade.stock", gm_only=True)
def stock(act: Act, *, trader_id: str, key: str, quantity: int | None = None) -> None:
    spec = spec_for(act.viewer, key)
    quantity = quantity or spec.get("pack", 1)
    check_batch(act.campaign, spec, quantity)
    _supply(act, _trader(act, trader_id), [(spec, quantity)])


@action("trade.fill", gm_only=True)
def fill_shelves(
    act: Act, *, trader_id: str, kinds: list[str], quality: int | None = None, packs: int = 3
) -> None:
    """Whatever of these kinds it does not stock yet: some packs of what stacks, and one of the rest."""
    trader, stacks = _trader(act, trader_id), rules_for(act.campaign.system).stacks
    stocked = {supply.spec.get("key") for supply in trader.supplies.all()}
    goods = [
        (spec, spec.get("pack", 1) * packs if stacks(spec) else 1)
        for spec in to_draw_from(act.viewer)
        if spec["kind"] in kinds and spec.get("cost") and spec.get("key") not in stocked
        if quality is None or spec.get("quality", 1) <= quality
    ]
    if not goods:
        raise Refusal(_("The catalogue has nothing more of that kind and quality."), "kinds")
    _supply(act, trader, goods)


@action("trade.shelve", gm_only=True)
def shelve(act: Act, *, trader_id: str, key: str, quantity: int, usual: int) -> None:
    """Set how many there are now, and how many after restocking."""
    trader = _trader(act, trader_id)
    shelf = shelves(trader).get(key)
    if shelf is None:
        raise Http404
    spec, extra = shelf.item.spec, quantity - shelf.quantity
    check_batch(act.campaign, spec, max(extra, usual - shelf.usual))
    if extra > 0:
        put(trader.container, spec, extra)
    for item in shelf.items:
        if extra < 0:
            part = min(-extra, item.quantity)
            spend(item, part)
            extra += part
    supply = shelf.supply or Supply(trader=trader, spec=spec)
    supply.quantity = usual
    if usual:
        supply.save()
    elif shelf.supply:
        supply.delete()
    text = _("%(who)s: %(what)s, in stock %(count)s, after restocking %(usual)s")
    act.say(phrase(text, who=trader, what=shelf.item.name, count=quantity, usual=usual), GM)


def _top_up(act: Act, trader: Trader) -> bool:
    items, currency = list(Item.objects.filter(container=trader.container)), currency_of(trader)
    short = max(0, trader.usual_purse - balance(act.viewer, trader, currency))
    credit(act, trader, currency, short)
    changed = bool(short)
    for supply in trader.supplies.order_by("pk"):
        if (missing := supply.quantity - sum(i.quantity for i in items if i.spec == supply.spec)) > 0:
            put(trader.container, supply.spec, missing)
            changed = True
    return changed


def restock(act: Act, span: Span) -> None:
    """Deliveries fall on whole multiples of a trader's period, and two in a row bring no more than one."""
    if span.start // DAY == span.end // DAY:
        return
    traders = Trader.objects.filter(campaign=act.campaign, restock_days__gt=0).order_by("name", "pk")
    for trader in traders.select_related("container", "currency"):
        period = trader.restock_days * DAY
        if span.start // period != span.end // period and _top_up(act, trader):
            act.say(phrase(_("New stock: %(who)s"), who=trader), GM, detail=True)
            if trader.witnesses.players:
                act.show_changes()


@action("trade.write_currency", gm_only=True)
def write_currency(act: Act, *, name: str, cents: int, places: list[str], currency_id: str = "") -> str:
    known = currencies(act.campaign)
    currency = get_object_or_404(known, pk=currency_id) if currency_id else Currency(campaign=act.campaign)
    for other in known.exclude(pk=currency.pk):
        if set(other.places) & set(places):
            raise Refusal(phrase(_("One of these places already uses: %(name)s."), name=other), "places")
    fill(act, currency, {"name": name, "cents": cents, "places": places})
    act.say(phrase(_("Currency: %(name)s"), name=currency), GM)
    act.show_changes()
    return currency.pk


@action("trade.remove_currency", gm_only=True)
def remove_currency(act: Act, *, currency_id: str) -> None:
    currency = get_object_or_404(currencies(act.campaign), pk=currency_id)
    if any(model.objects.filter(currency=currency).exists() for model in (Holding, Trader, Quest)):
        raise Refusal(_("Someone still holds this currency, or a trader or a quest uses it."))
    act.say(phrase(_("A currency is deleted: %(name)s"), name=currency), GM)
    currency.delete()
    act.show_changes()


@action("trade.grant", gm_only=True)
def grant_money(act: Act, *, currency_id: str, character_ids: list[str], amount: int) -> None:
    """To each of them; a negative amount is taken away."""
    currency = get_object_or_404(currencies(act.campaign), pk=currency_id)
    for figure in chosen_figures(act, character_ids):
        credit(act, figure, currency, amount)
        act.say(f"{figure}: {currency} {signed(amount)}", figure.character.keepers)
