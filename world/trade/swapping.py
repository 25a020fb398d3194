"""Two characters trade with each other. Any edit takes back the confirmation already given."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.viewer import Viewer
from campaigns.words import Text, phrase
from characters.actions.access import to_change
from characters.actions.vitals import refresh
from characters.figure import Figure
from characters.models import Character
from characters.selectors import figures, kept_figure, party_of
from world.models import Currency, Location, Swap
from world.selectors.traders import currencies
from world.trade.dealing import check_free
from world.trade.lots import Picked, in_words, pick
from world.trade.money import amount_in, balance
from world.trade.paying import hand_over, transfer
from world.trade.selectors import swaps_of

BASE = "base"  # stands for the base money among an offer's currencies


@dataclass(frozen=True)
class Offer:
    figure: Figure
    things: Picked
    sums: list[tuple[Currency | None, int]]

    @property
    def words(self) -> Text:
        return in_words(self.things, *(amount_in(*each) for each in self.sums))


def partners(viewer: Viewer, character_id: str) -> QuerySet[Character]:
    return party_of(viewer).filter(hidden=False).exclude(pk=character_id)


def offer_of(viewer: Viewer, swap: Swap, figure: Figure) -> Offer:
    """Refuses when the character no longer has what it offered."""
    stored = swap.offers.get(figure.pk, {})
    known = {BASE: None, **{currency.pk: currency for currency in currencies(viewer.campaign)}}
    money = stored.get("money", {})
    if any(key not in known or not 0 < money[key] <= balance(viewer, figure, known[key]) for key in money):
        raise Refusal(phrase(_("%(who)s does not have the money on offer."), who=figure))
    sums = [(known[key], amount) for key, amount in money.items()]
    return Offer(figure, pick(figure, figure.items, stored.get("lots", {})), sums)


def partner_in(viewer: Viewer, swap: Swap, character_id: str) -> Figure:
    for figure in figures(viewer, party_of(viewer).filter(pk=swap.partner_of(character_id).pk)):
        return figure
    raise Refusal(_("That target is no longer here."))


def _swap(figure: Figure, swap_id: str) -> Swap:
    return get_object_or_404(swaps_of([figure.character]), pk=swap_id)


@action("trade.open_swap")
def open_swap(act: Act, *, character_id: str, partner_id: str) -> str:
    """A pair has one deal at a time."""
    figure = to_change(act, character_id)
    partner = partners(act.viewer, character_id).filter(pk=partner_id).first()
    if partner is None:
        raise Refusal(_("That target is no longer here."), "partner")
    swap = (swaps_of([figure.character]) & swaps_of([partner])).first()
    swap = swap or Swap.objects.create(first=figure.character, second=partner, version=act.new_id())
    text = _("%(who)s → %(whom)s: an offer to trade. See World, Traders.")
    act.say(phrase(text, who=figure, whom=partner), swap.keepers)
    return swap.pk


@action("trade.offer")
def set_offer(
    act: Act, *, character_id: str, swap_id: str, lots: dict[str, int], money: dict[str, int]
) -> None:
    figure = to_change(act, character_id)
    swap = _swap(figure, swap_id)
    swap.offers = {**swap.offers, figure.pk: {"lots": lots, "money": money}}
    swap.version, swap.confirmed = act.new_id(), ""
    what = offer_of(act.viewer, swap, figure).words
    swap.save()
    act.say(phrase(_("%(who)s offers: %(what)s"), who=figure, what=what), swap.keepers)


def _check_together(act: Act, pair: tuple[Figure, Figure]) -> None:
    points = Location.objects.filter(character__in=[figure.pk for figure in pair]).values_list("x", "y")
    if len(set(points)) > 1:
        act.object(_("They are in different places."))
    for figure in pair:
        check_free(act, figure)


@action("trade.confirm")
def confirm(act: Act, *, character_id: str, swap_id: str, version: str) -> bool:
    """Returns whether the deal is done."""
    figure = to_change(act, character_id)
    swap = _swap(figure, swap_id)
    if version != swap.version:
        raise Refusal(_("The deal has changed since you saw it. Look again."))
    pair = figure, partner_in(act.viewer, swap, character_id)
    offers = [offer_of(act.viewer, swap, each) for each in pair]
    if not any(offer.things or offer.sums for offer in offers):
        raise Refusal(_("The basket is empty."))
    _check_together(act, pair)
    if swap.confirmed != pair[1].pk:
        swap.confirmed = figure.pk
        swap.save()
        act.say(phrase(_("%(who)s confirms the deal"), who=figure), swap.keepers)
        return False
    for offer, taker in zip(offers, reversed(pair), strict=True):
        act.say(
            phrase("%(who)s → %(whom)s: %(what)s", who=offer.figure, whom=taker, what=offer.words),
            swap.keepers,
        )
        hand_over(offer.things, taker.character.container)
        for currency, amount in offer.sums:
            transfer(act, offer.figure, taker, currency, amount)
    for each in pair:
        refresh(each)
    swap.delete()
    act.show_changes()
    return True


@action("trade.cancel_swap")
def cancel_swap(act: Act, *, character_id: str, swap_id: str) -> None:
    figure = kept_figure(act.viewer, character_id)
    swap = _swap(figure, swap_id)
    act.say(phrase(_("%(who)s calls the deal off"), who=figure), swap.keepers)
    swap.delete()
