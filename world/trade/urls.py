from functools import partial

from django.urls import path

from campaigns.views.base import button
from world.trade import stocking, swapping
from world.trade.views import baskets, shops, swaps

_TRADER = "traders/<slug:trader_id>/"
_BASKET = f"{_TRADER}with/<slug:character_id>/"
_SWAP = "swaps/<slug:character_id>/<slug:swap_id>/"
_reveal = partial(stocking.write_trader, values={"hidden": False})

urlpatterns = [
    path("traders/", shops.traders, name="traders"),
    path("traders/new/", shops.write_trader, name="new-trader"),
    path(_TRADER, shops.shop, name="shop"),
    path(f"{_TRADER}edit/", shops.write_trader, name="edit-trader"),
    path(f"{_TRADER}remove/", button(stocking.remove_trader), name="remove-trader"),
    path(f"{_TRADER}reveal/", button(_reveal), name="reveal-trader"),
    path(f"{_TRADER}stock/", shops.stock, name="stock-trader"),
    path(f"{_TRADER}fill/", shops.fill_shelves, name="fill-shelves"),
    path(f"{_TRADER}shelf/<slug:key>/", shops.shelve, name="shelve"),
    path(_BASKET, baskets.basket, name="basket"),
    path(f"{_BASKET}price/<slug:key>/", baskets.price, name="price"),
    path(f"{_BASKET}exchange/", baskets.exchange, name="change-money"),
    path("currencies/new/", shops.write_currency, name="new-currency"),
    path("currencies/<slug:currency_id>/edit/", shops.write_currency, name="edit-currency"),
    path("currencies/<slug:currency_id>/grant/", shops.grant_money, name="grant-money"),
    path("currencies/<slug:currency_id>/remove/", button(stocking.remove_currency), name="remove-currency"),
    path("swaps/<slug:character_id>/", swaps.open_swap, name="open-swap"),
    path(_SWAP, swaps.swap, name="swap"),
    path(f"{_SWAP}offer/", swaps.offer, name="swap-offer"),
    path(f"{_SWAP}confirm/", swaps.confirm, name="confirm-swap"),
    path(f"{_SWAP}cancel/", button(swapping.cancel_swap), name="cancel-swap"),
]
