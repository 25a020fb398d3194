"""The parts of a dice expression. Each rolls itself, and knows its mean and its `span`: least and most."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

Throw = Callable[[int], int]  # sides to face


class Formula(Protocol):
    def roll(self, throw: Throw) -> int: ...

    @property
    def span(self) -> tuple[int, int]: ...

    @property
    def mean(self) -> Fraction: ...


@dataclass(frozen=True)
class Number:
    value: int

    def roll(self, throw: Throw) -> int:
        return self.value

    @property
    def span(self) -> tuple[int, int]:
        return self.value, self.value

    @property
    def mean(self) -> Fraction:
        return Fraction(self.value)


@dataclass(frozen=True)
class Pool:
    count: int
    sides: int
    kept: int
    highest: bool

    def roll(self, throw: Throw) -> int:
        return sum(sorted((throw(self.sides) for _ in range(self.count)), reverse=self.highest)[: self.kept])

    @property
    def span(self) -> tuple[int, int]:
        return self.kept, self.kept * self.sides

    @property
    def mean(self) -> Fraction:
        """Exact when all are kept. Otherwise the sorted faces are taken to lie evenly, which is close."""
        shift = Fraction(self.sides * (self.count - self.kept), 2 * (self.count + 1))
        return self.kept * (Fraction(self.sides + 1, 2) + (shift if self.highest else -shift))


@dataclass(frozen=True)
class Sum:
    terms: tuple[tuple[int, Formula], ...]  # each with its sign

    def roll(self, throw: Throw) -> int:
        return sum(sign * term.roll(throw) for sign, term in self.terms)

    @property
    def span(self) -> tuple[int, int]:
        ends = [[sign * end for end in term.span] for sign, term in self.terms]
        return sum(map(min, ends)), sum(map(max, ends))

    @property
    def mean(self) -> Fraction:
        return sum((sign * term.mean for sign, term in self.terms), Fraction())


@dataclass(frozen=True)
class Product:
    factors: tuple[Formula, ...]

    def roll(self, throw: Throw) -> int:
        return math.prod(factor.roll(throw) for factor in self.factors)

    @property
    def span(self) -> tuple[int, int]:
        span = 1, 1
        for factor in self.factors:
            corners = [ours * theirs for theirs in factor.span for ours in span]
            span = min(corners), max(corners)
        return span

    @property
    def mean(self) -> Fraction:
        return math.prod((factor.mean for factor in self.factors), start=Fraction(1))
