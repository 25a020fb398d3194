"""A character's basket at a trader's."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.formats import localize
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from campaigns.words import phrase
from characters.figure import Figure
from characters.selectors import kept_figure
from inventory.models import Item
from world.models import Trader
from world.selectors.traders import known_trader
from world.trade import dealing
from world.trade.forms import BasketForm, ExchangeForm
from world.trade.lots import first_lots, lots_of
from world.trade.money import amount_in, balance
from world.trade.pricing import Terms, terms_for
from world.trade.selectors import is_at, stock_of, wares

SHOWN = 40  # lots on either side, until the rest are asked for


def _counter(viewer: Viewer, character_id: str, trader_id: str) -> tuple[Figure, Trader, Terms]:
    """A player sees a trader's stock and purse only on the spot."""
    figure = kept_figure(viewer, character_id)
    trader = known_trader(viewer, trader_id)
    if not (viewer.is_gm or is_at(figure.character, trader)):
        raise Refusal(phrase(_("%(who)s is not there: %(place)s."), who=figure, place=trader.place))
    return figure, trader, terms_for(viewer, trader, figure)


@campaign_view("GET", "POST")
def basket(request: HttpRequest, viewer: Viewer, character_id: str, trader_id: str) -> HttpResponse:
    form = BasketForm(posted(request))

    def submit(intent: Intent) -> Done[None]:
        sides: dict[str, Any] = {"buy": form.basket("buy"), "sell": form.basket("sell")}
        return dealing.deal(
            intent, character_id=character_id, trader_id=trader_id, **sides, **form.cleaned_data
        )

    def counter() -> dict[str, object]:
        """The template calls this, so that a refused basket comes back with the stock that refused it."""
        figure, trader, terms = _counter(viewer, character_id, trader_id)
        sides = []
        most = None if form.is_bound or "all" in request.GET else SHOWN
        for side, holder in (("buy", trader), ("sell", figure.character)):
            lots = first_lots(rows_of(Item, container_id=holder.container_id), most and most + 1)
            priced, typed = (
                wares(terms, (lot for lot, _still in lots[:most]), buying=side == "buy"),
                form.typed(side),
            )
            rows = [
                (ware, still, typed.get(ware.key, ""))
                for ware, (_lot, still) in zip(priced, lots, strict=False)
            ]
            sides.append((side, rows, len(lots) > len(rows)))
        return {
            "figure": figure,
            "character": figure.character,
            "trader": {"id": trader.pk, "name": trader.name},
            "terms": terms,
            "sides": sides,
            "shown": SHOWN,
            "money": balance(viewer, figure, terms.currency),
            "purse": balance(viewer, trader, terms.currency),
        }

    context = {"tab": "traders", "counter": counter}
    return form_dialog(
        request, viewer, form, submit, title=_("Trade"), template="world/basket.html", context=context
    )


@campaign_view("GET")
def price(request: HttpRequest, viewer: Viewer, character_id: str, trader_id: str, key: str) -> HttpResponse:
    figure, trader, terms = _counter(viewer, character_id, trader_id)
    buying = "sell" not in request.GET
    lot = lots_of(stock_of(trader) if buying else figure.items).get(key)
    if lot is None:
        raise Http404
    context = {
        "title": _("The trader asks") if buying else _("The trader offers"),
        "workings": terms.working(lot.item, lot.quantity, buying=buying),
        "note": _rate(terms),
    }
    return show(request, viewer, "dialogs/working.html", context)


def _rate(terms: Terms) -> object:
    text = _("%(currency)s: one is worth %(rate)s in ordinary money. Change is rounded the trader's way.")
    return (
        phrase(text, currency=terms.currency, rate=localize(terms.currency.worth)) if terms.currency else ""
    )


@campaign_view("GET", "POST")
def exchange(request: HttpRequest, viewer: Viewer, character_id: str, trader_id: str) -> HttpResponse:
    figure, trader, terms = _counter(viewer, character_id, trader_id)
    form = ExchangeForm(posted(request))

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        units, stamp = data["way"] * data["amount"], request.POST.get("stamp", "")
        return dealing.exchange(
            intent, character_id=character_id, trader_id=trader_id, units=units, stamp=stamp
        )

    purses = [
        (holder, [amount_in(each, balance(viewer, holder, each)) for each in (None, terms.currency)])
        for holder in (figure, trader)
    ]
    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=str(terms.currency or _("Money")),
        button=_("Change money"),
        template="world/exchange.html",
        context={"intro": _rate(terms), "purses": purses, "terms": terms},
    )
