"""Which traders a viewer knows of, and what money each deals in."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.memory import remembered, rows_of
from campaigns.models import Campaign
from campaigns.viewer import Viewer
from world.models import Currency, Trader


def known_traders(viewer: Viewer) -> QuerySet[Trader]:
    traders = Trader.objects.filter(campaign=viewer.campaign).order_by("name", "pk")
    traders = traders.select_related("place", "faction", "currency", "container")
    return traders if viewer.is_gm else traders.filter(hidden=False).exclude(place__hidden=True)


@remembered
def known_trader(viewer: Viewer, trader_id: str) -> Trader:
    return get_object_or_404(known_traders(viewer), pk=trader_id)


def currencies(campaign: Campaign) -> QuerySet[Currency]:
    """For the GM. A player learns of one by holding it, or from a trader or a quest."""
    return Currency.objects.filter(campaign=campaign).order_by("name", "pk")


def currency_of(trader: Trader) -> Currency | None:
    """Its own, else its place's, else the base money."""
    known = rows_of(Currency, campaign_id=trader.campaign_id).all()
    local = [each for each in known if trader.place_id in each.places]
    return trader.currency or min(local, key=lambda each: each.name, default=None)
