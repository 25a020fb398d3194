"""What a trader asks and offers."""

from dataclasses import dataclass
from fractions import Fraction

from rules.trade import Haggle
from rules.zone.body import stat_modifier
from rules.zone.settings import Settings


@dataclass(frozen=True)
class Prices:
    favour: Fraction  # how far both prices move the character's way
    asks: int
    offers: int


def prices(cost: int, charm: int, attitude: int, settings: Settings) -> Prices:
    """`attitude` is the trader's own plus the faction's. `cost` is that of the whole basket."""
    haggle = Haggle(stat_modifier(charm), attitude, settings)
    return Prices(haggle.favour, haggle.asks(cost).total, haggle.offers(cost).total)
