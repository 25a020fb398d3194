"""A deal between two characters, from the side of one of them."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from characters.figure import Figure
from characters.selectors import kept_figure
from world.models import Swap
from world.trade import swapping
from world.trade.forms import OfferForm, PartnerForm
from world.trade.money import amount_in
from world.trade.pricing import pieces_of
from world.trade.selectors import swaps_of


@campaign_view("GET", "POST")
def open_swap(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    kept_figure(viewer, character_id)
    form, slug = PartnerForm(viewer, posted(request), character_id), viewer.campaign.slug
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: swapping.open_swap(
            intent, character_id=character_id, partner_id=form.cleaned_data["partner"]
        ),
        title=_("Trade with a companion"),
        button=_("Offer a deal"),
        go_to=lambda done: reverse("swap", args=[slug, character_id, done.value]) if done.value else "",
    )


def _side(viewer: Viewer, swap: Swap, figure: Figure) -> dict[str, Any]:
    side = {"name": str(figure), "confirmed": swap.confirmed == figure.pk}
    try:
        offer = swapping.offer_of(viewer, swap, figure)
    except Refusal as refusal:
        return {**side, "trouble": refusal.message}
    things = [(lot.item, count, pieces_of(viewer, lot.item)) for lot, count in offer.things]
    return {**side, "things": things, "sums": [amount_in(*each) for each in offer.sums]}


@campaign_view("GET")
def swap(request: HttpRequest, viewer: Viewer, character_id: str, swap_id: str) -> HttpResponse:
    """The page outlives its deal, since the other side may close that while it is open."""
    figure = kept_figure(viewer, character_id)
    context: dict[str, Any] = {"tab": "traders", "character_id": character_id}
    if deal := swaps_of([figure.character]).filter(pk=swap_id).first():
        pair = figure, swapping.partner_in(viewer, deal, character_id)
        context |= {"swap": deal, "sides": [_side(viewer, deal, each) for each in pair]}
    return show(request, viewer, "world/swap.html", context)


@campaign_view("GET", "POST")
def offer(request: HttpRequest, viewer: Viewer, character_id: str, swap_id: str) -> HttpResponse:
    figure = kept_figure(viewer, character_id)
    deal = get_object_or_404(swaps_of([figure.character]), pk=swap_id)
    form = OfferForm(viewer, posted(request), figure, deal.offers.get(character_id, {}))

    def submit(intent: Intent) -> Done[None]:
        lots = {key: int(count) for key, (count, _price) in form.basket("lot").items()}
        money = {key: amount for key, amount in form.cleaned_data.items() if amount}
        return swapping.set_offer(intent, character_id=character_id, swap_id=swap_id, lots=lots, money=money)

    return form_dialog(request, viewer, form, submit, title=_("What you give"), template="world/offer.html")


@campaign_view("POST")
def confirm(request: HttpRequest, viewer: Viewer, character_id: str, swap_id: str) -> HttpResponse:
    intent, version = intent_of(request, viewer), request.POST.get("version", "")
    return finished(
        request, viewer, swapping.confirm(intent, character_id=character_id, swap_id=swap_id, version=version)
    )
