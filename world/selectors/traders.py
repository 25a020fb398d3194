"""Which traders a viewer knows of, and what money each deals in."""

from collections.abc import Iterable

from django.db.models import QuerySet

from campaigns.models import Campaign
from campaigns.viewer import Viewer
from world.models import Currency, Trader


def known_traders(viewer: Viewer) -> QuerySet[Trader]:
    traders = Trader.objects.filter(campaign=viewer.campaign).order_by("name", "pk")
    traders = traders.select_related("place", "faction", "currency", "container")
    return traders if viewer.is_gm else traders.filter(hidden=False).exclude(place__hidden=True)


def currencies(campaign: Campaign) -> QuerySet[Currency]:
    """For the GM. A player learns of one by holding it, or from a trader or a quest."""
    return Currency.objects.filter(campaign=campaign).order_by("name", "pk")


def currency_of(trader: Trader, among: Iterable[Currency] | None = None) -> Currency | None:
    """Its own, else its place's, else the base money."""
    local = currencies(trader.campaign) if among is None else among
    return trader.currency or next((each for each in local if trader.place_id in each.places), None)
