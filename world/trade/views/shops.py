"""The list of traders, and the GM's pages for them and for currencies."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from characters.views.items import catalogue_dialog
from world.models import Currency, Trader
from world.selectors.traders import currencies, known_trader
from world.trade import forms, stocking
from world.trade.selectors import market, shelves, shop_of


@campaign_view("GET")
def traders(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "world/traders.html", {"tab": "traders", **market(viewer)})


@campaign_view("GET", gm_only=True)
def shop(request: HttpRequest, viewer: Viewer, trader_id: str) -> HttpResponse:
    return show(request, viewer, "world/shop.html", {"tab": "traders", **shop_of(viewer, trader_id)})


@campaign_view("GET", "POST", gm_only=True)
def write_trader(request: HttpRequest, viewer: Viewer, trader_id: str = "") -> HttpResponse:
    trader = known_trader(viewer, trader_id) if trader_id else Trader()
    form, slug = forms.TraderForm(viewer, posted(request), trader), viewer.campaign.slug

    def submit(intent: Intent) -> Done[str]:
        values = dict(form.cleaned_data)
        purse, cash = values.pop("purse"), values.pop("cash")
        if purse is None and not trader_id:
            purse = values["usual_purse"] or None
        return stocking.write_trader(intent, trader_id=trader_id, values=values, purse=purse, cash=cash)

    def go_to(done: Done[str]) -> str:
        return reverse("shop", args=[slug, done.value]) if done.value and not trader_id else ""

    return form_dialog(request, viewer, form, submit, title=trader.name or _("New trader"), go_to=go_to)


@campaign_view("GET", "POST", gm_only=True)
def stock(request: HttpRequest, viewer: Viewer, trader_id: str) -> HttpResponse:
    known_trader(viewer, trader_id)

    def add(intent: Intent, *, known: bool, **choice: Any) -> Done[None]:
        return stocking.stock(intent, trader_id=trader_id, **choice)

    return catalogue_dialog(request, viewer, add, always_known=True)


@campaign_view("GET", "POST", gm_only=True)
def fill_shelves(request: HttpRequest, viewer: Viewer, trader_id: str) -> HttpResponse:
    form = forms.FillForm(viewer, posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: stocking.fill_shelves(intent, trader_id=trader_id, **form.cleaned_data),
        title=_("Fill by kind"),
        button=_("Add"),
    )


@campaign_view("GET", "POST", gm_only=True)
def shelve(request: HttpRequest, viewer: Viewer, trader_id: str, key: str) -> HttpResponse:
    shelf = shelves(known_trader(viewer, trader_id)).get(key)
    if shelf is None:
        raise Http404
    form = forms.ShelfForm(posted(request), initial={"quantity": shelf.quantity, "usual": shelf.usual})
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: stocking.shelve(intent, trader_id=trader_id, key=key, **form.cleaned_data),
        title=str(shelf.item),
    )


@campaign_view("GET", "POST", gm_only=True)
def write_currency(request: HttpRequest, viewer: Viewer, currency_id: str = "") -> HttpResponse:
    known = currencies(viewer.campaign)
    currency = get_object_or_404(known, pk=currency_id) if currency_id else Currency(cents=100)
    form = forms.CurrencyForm(viewer, posted(request), currency)

    def submit(intent: Intent) -> Done[str]:
        name, rate, places = (form.cleaned_data[key] for key in ("name", "rate", "places"))
        return stocking.write_currency(
            intent, currency_id=currency_id, name=name, cents=int(rate * 100), places=places
        )

    return form_dialog(request, viewer, form, submit, title=currency.name or _("New currency"))


@campaign_view("GET", "POST", gm_only=True)
def grant_money(request: HttpRequest, viewer: Viewer, currency_id: str) -> HttpResponse:
    currency = get_object_or_404(currencies(viewer.campaign), pk=currency_id)
    form = forms.GrantForm(viewer, posted(request))

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        return stocking.grant_money(
            intent, currency_id=currency_id, character_ids=data["characters"], amount=data["amount"]
        )

    return form_dialog(request, viewer, form, submit, title=currency.name)
