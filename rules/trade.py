"""What a trader asks and offers, in either game, and how local money is counted."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import ceil, floor
from typing import Protocol

from rules.explain import Common, Explained, Label, Part, explained

MAX_ATTITUDE = 100
BEST_MODIFIER = 2  # of Charm or Charisma
MOST_MONEY = 10**9  # in one purse


class Bargain(StrEnum):
    COST = "cost"
    WEAR = "wear"
    SHARE = "share"
    CHARM = "charm"
    ATTITUDE = "attitude"
    ROUNDING = "rounding"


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

    @property
    def lowest(self) -> Fraction:
        """The least share of a cost that any trader may ask. None pays more, so reselling gains nothing."""
        best = BEST_MODIFIER * self.rates.charm_price_percent + self.rates.attitude_price_percent
        return Fraction(max(0, 100 - best), 100)

    @property
    def asking(self) -> Fraction:
        """The exact share of a cost that the trader asks."""
        return max(1 - self.favour, self.lowest)

    @property
    def offering(self) -> Fraction:
        """The exact share of a cost that the trader pays."""
        return min(max(self._share * (1 + self.favour), Fraction(0)), self.lowest)

    @property
    def _share(self) -> Fraction:
        return Fraction(self.rates.trader_pays_percent, 100)

    def asks(self, cost: int, condition: Fraction = Fraction(1)) -> Explained:
        """For a basket of that cost, rounded up."""
        return _working(cost, condition, Fraction(1), -self.charm, -self.goodwill, self.asking, ceil)

    def offers(self, cost: int, condition: Fraction = Fraction(1)) -> Explained:
        """For a basket of that cost, rounded down."""
        return _working(cost, condition, self._share, self.charm, self.goodwill, self.offering, floor)


def _working(
    cost: int,
    condition: Fraction,
    share: Fraction,
    charm: Fraction,
    goodwill: Fraction,
    final: Fraction,
    rounded: Callable[[Fraction], int],
) -> Explained:
    """Each step shows how far it moves the exact figure, so the total is rounded only once."""
    base = cost * condition * share
    steps = (
        (Bargain.WEAR, cost * condition, f"× {condition}"),
        (Bargain.SHARE, base, f"× {float(100 * share):g}%"),
        (Bargain.CHARM, base * (1 + charm), f"{float(100 * abs(charm)):g}%"),
        (Bargain.ATTITUDE, base * (1 + charm + goodwill), f"{float(100 * abs(goodwill)):g}%"),
        (Common.CAP, cost * condition * final, f"{float(100 * final):g}%"),
    )
    price = explained(Part(Bargain.COST, cost))
    for label, exact, note in steps:
        price = price.plus(Part(label, rounded(exact) - price.total, note))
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
    """Prices pieces. `keenest`, the party's best haggler, moves no price: `Haggle.lowest` covers everyone."""

    haggle: Haggle
    keenest: Haggle | None = None

    def exact(self, piece: Piece, *, buying: bool) -> Fraction:
        """For one of them, unrounded. `buying` is said of the character. Nothing with a cost is free."""
        worth = piece.cost * piece.condition
        if buying:
            return worth * self.haggle.asking or Fraction(min(piece.cost, 1))
        return worth * self.haggle.offering

    def asks(self, piece: Piece, count: int = 1) -> Explained:
        return self.haggle.asks(piece.cost * count, piece.condition).held(
            ceil(self.exact(piece, buying=True) * count)
        )

    def offers(self, piece: Piece, count: int = 1) -> Explained:
        return self.haggle.offers(piece.cost * count, piece.condition)


def due(balance: Fraction | int, rate: Fraction) -> int:
    """What is owed in a currency worth `rate` of the base money. Either way, the trader keeps the change."""
    return ceil(balance / rate)


def shares(amount: int, people: int) -> list[int]:
    """As even as whole numbers allow."""
    each, over = divmod(amount, people)
    return [each + (index < over) for index in range(people)]
