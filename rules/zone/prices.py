"""What a trader asks and offers."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

from rules.zone.body import stat_modifier
from rules.zone.settings import Settings

MAX_ATTITUDE = 100


@dataclass(frozen=True)
class Prices:
    favour: Fraction  # how far both prices move the character's way
    asks: int
    offers: int


def prices(cost: int, charm: int, attitude: int, settings: Settings) -> Prices:
    """`attitude` is the trader's own plus the faction's. No trader buys for more than it sells."""
    goodwill = Fraction(min(max(attitude, -MAX_ATTITUDE), MAX_ATTITUDE), MAX_ATTITUDE)
    percent = stat_modifier(charm) * settings.charm_price_percent + goodwill * settings.attitude_price_percent
    favour = percent / 100
    asks = max(0, floor(cost * (1 - favour)))
    offers = max(0, floor(cost * Fraction(settings.trader_pays_percent, 100) * (1 + favour)))
    return Prices(favour, asks, min(offers, asks))
