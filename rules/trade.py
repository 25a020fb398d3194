"""What a trader asks and offers, in either game, and how local money is counted."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import ceil, floor
from typing import Protocol

from rules.explain import Common, Explained, Label, Part, explained

MAX_ATTITUDE = 100
MOST_MONEY = 10**9  # in one purse


class Bargain(StrEnum):
    COST = "cost"
    WEAR = "wear"
    SHARE = "share"
    CHARM = "charm"
    ATTITUDE = "attitude"


class Rates(Protocol):
    """The part of a game's settings that prices follow."""

    @property
    def trader_pays_percent(self) -> int: ...

    @property
    def charm_price_percent(self) -> int: ...

    @property
    def attitude_price_percent(self) -> int: ...


@dataclass(frozen=True)
class Haggle:
    """One character before one trader."""

    modifier: int  # of Charm or Charisma
    attitude: int  # the trader's own plus the faction's
    rates: Rates

    @property
    def charm(self) -> Fraction:
        return Fraction(self.modifier * self.rates.charm_price_percent, 100)

    @property
    def goodwill(self) -> Fraction:
        attitude = min(max(self.attitude, -MAX_ATTITUDE), MAX_ATTITUDE)
        return Fraction(attitude * self.rates.attitude_price_percent, 100 * MAX_ATTITUDE)

    @property
    def favour(self) -> Fraction:
        """How far both prices move the character's way."""
        return self.charm + self.goodwill

    def asks(self, cost: int, condition: Fraction = Fraction(1)) -> Explained:
        return _working(cost, condition, Fraction(1), -self.charm, -self.goodwill).held(0)

    def offers(self, cost: int, condition: Fraction = Fraction(1)) -> Explained:
        """Never more than it asks."""
        share = Fraction(self.rates.trader_pays_percent, 100)
        offer = _working(cost, condition, share, self.charm, self.goodwill)
        return offer.held(0, self.asks(cost, condition).total)


def _working(
    cost: int, condition: Fraction, share: Fraction, charm: Fraction, goodwill: Fraction
) -> Explained:
    """Each step shows how far it moves the exact figure, so the total is rounded down only once."""
    base = cost * condition * share
    steps = (
        (Bargain.WEAR, cost * condition, f"× {condition}"),
        (Bargain.SHARE, base, f"× {float(100 * share):g}%"),
        (Bargain.CHARM, base * (1 + charm), f"{float(100 * abs(charm)):g}%"),
        (Bargain.ATTITUDE, base * (1 + charm + goodwill), f"{float(100 * abs(goodwill)):g}%"),
    )
    price = explained(Part(Bargain.COST, cost))
    for label, exact, note in steps:
        price = price.plus(Part(label, floor(exact) - price.total, note))
    return price


@dataclass(frozen=True)
class Piece:
    """A thing, or what can be taken out of it. Each is priced alone, so assembling them gains nothing."""

    name: Label
    cost: int
    count: int = 1
    condition: Fraction = Fraction(1)  # the share of its resource that is left


@dataclass(frozen=True)
class Counter:
    """`keenest` is the party's best haggler here: nobody is paid more than that one is asked."""

    haggle: Haggle
    keenest: Haggle

    def asks(self, piece: Piece) -> Explained:
        """Nothing with a cost is free."""
        return self.haggle.asks(piece.cost, piece.condition).held(min(piece.cost, 1))

    def offers(self, piece: Piece) -> Explained:
        offer = self.haggle.offers(piece.cost, piece.condition)
        excess = offer.total - self.keenest.asks(piece.cost, piece.condition).total
        return offer.plus(Part(Common.CAP, -max(excess, 0)))


def due(balance: int, rate: Fraction) -> int:
    """What is owed in a currency worth `rate` of the base money. Either way, the trader keeps the change."""
    return ceil(balance / rate)


def shares(amount: int, people: int) -> list[int]:
    """As even as whole numbers allow."""
    each, over = divmod(amount, people)
    return [each + (index < over) for index in range(people)]
