"""Dice expressions as players type them: `2к6+3`, `1д8 − 1`, `d%`, `(2d6+6)×5`, `4d6kh3`."""

import math
import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from rules.dice import Dice
from rules.errors import RuleError, gettext_noop
from rules.formulas import Formula, Number, Pool, Product, Sum

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_LENGTH = 10_000
MAX_DIGITS = 9
MAX_DEPTH = 10
MAX_PRODUCT = 10**12

MINUSES = "-−‐‑‒–—―"
TIMES = "*×xх·∙⋅"
_SIGN = re.compile(rf" ?([{MINUSES}+])")
_TIMES = re.compile(rf" ?[{TIMES}](?![^\W\d_dдк]|[dдк][^\W\d])", re.IGNORECASE)  # not a word's first letter
_OPEN, _CLOSE = re.compile(r" ?\("), re.compile(r" ?\)")
_NUMBER = re.compile(r" ?([0-9]+)")
_POOL = re.compile(r" ?([0-9]*) ?[dдк] ?([0-9]+|%)(?:(kh|kl|dh|dl|k)([0-9]*))?", re.IGNORECASE)
_LABEL = re.compile(r"(?: ?[#|]|[:,]? (?=[^\W\d]|[«\"“(\[][^\W\d])(?![dдк][0-9%]))(.*)", re.IGNORECASE)


class FreeRoll(StrEnum):
    DIE = "die"
    TOTAL = "total"


@dataclass(frozen=True)
class Rolled:
    total: int
    faces: tuple[tuple[int, int], ...]  # (sides, face), left to right


@dataclass(frozen=True)
class Expression:
    """Dice and a bonus to add up, and the `rest`: the terms that multiply, or keep only some dice."""

    dice: tuple[tuple[int, int], ...]  # (count, sides); a negative count is subtracted
    bonus: int
    rest: Formula | None = None

    def roll(self, dice: Dice, purpose: StrEnum = FreeRoll.DIE) -> Rolled:
        total, faces = self.bonus, []

        def throw(sides: int) -> int:
            faces.append((sides, dice.roll(sides, purpose)))
            return faces[-1][1]

        for count, sides in self.dice:
            for _ in range(abs(count)):
                total += throw(sides) if count > 0 else -throw(sides)
        if self.rest:
            total += self.rest.roll(throw)
        return Rolled(total, tuple(faces))

    @property
    def most(self) -> int:
        plain = sum(count * sides if count > 0 else count for count, sides in self.dice)
        return plain + self.bonus + (self.rest.span[1] if self.rest else 0)

    @property
    def twice_mean(self) -> int:
        plain = sum(count * (sides + 1) for count, sides in self.dice)
        return plain + 2 * self.bonus + math.floor(2 * (self.rest.mean if self.rest else Fraction()))


class _Reader:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            too_long = gettext_noop("The expression is longer than %(most)s characters.")
            raise RuleError(too_long, most=MAX_LENGTH)
        self.text, self.at, self.dice = " ".join(text.split()), 0, 0
        if not self.text:
            raise RuleError(gettext_noop("The expression is empty. Try 2d6+3."))

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def unreadable(self, start: int) -> RuleError:
        rest = self.text[start:].strip()[:20] or self.text[-20:]
        return RuleError(gettext_noop("Cannot read “%(rest)s” as dice. Try 2d6+3."), rest=rest)

    def sum(self, depth: int = 0) -> Sum:
        terms: list[tuple[int, Formula]] = []
        while (sign := self.take(_SIGN)) or not terms:
            terms.append((-1 if sign and sign[1] != "+" else 1, self.product(depth)))
        return Sum(tuple(terms))

    def product(self, depth: int) -> Formula:
        factors = [self.factor(depth)]
        size = max(1, *map(abs, factors[0].span))
        while self.take(_TIMES):
            factors.append(self.factor(depth))
            size *= max(1, *map(abs, factors[-1].span))
            if size > MAX_PRODUCT:
                raise RuleError(gettext_noop("The product could exceed a trillion. Use smaller numbers."))
        return Product(tuple(factors)) if factors[1:] else factors[0]

    def factor(self, depth: int) -> Formula:
        if pool := self.take(_POOL):
            return self.pool(*pool.groups(""))
        if number := self.take(_NUMBER):
            return Number(_number(number[1]))
        if not self.take(_OPEN):
            raise self.unreadable(self.at)
        if depth == MAX_DEPTH:
            raise RuleError(gettext_noop("Brackets go at most %(most)s deep."), most=MAX_DEPTH)
        inside = self.sum(depth + 1)
        if self.take(_CLOSE):
            return inside
        if self.at < len(self.text):
            raise self.unreadable(self.at)
        raise RuleError(gettext_noop("A bracket is not closed."))

    def pool(self, how_many: str, die: str, choice: str, chosen: str) -> Pool:
        count, sides = _number(how_many or "1"), 100 if die in ("%", "00") else _number(die)
        if not 1 <= sides <= MAX_SIDES:
            raise RuleError(gettext_noop("A die has 1 to %(most)s sides."), most=MAX_SIDES)
        self.dice += count
        if not count or self.dice > MAX_DICE:
            raise RuleError(gettext_noop("Roll 1 to %(most)s dice at once."), most=MAX_DICE)
        choice, named = choice.lower(), _number(chosen or "1")
        kept = count - named if choice.startswith("d") else named if choice else count
        if not 1 <= kept <= count:
            raise RuleError(gettext_noop("Keep from 1 to %(most)s of these dice."), most=count)
        return Pool(count, sides, kept, highest=choice not in ("kl", "dh"))

    def expression(self) -> Expression:
        whole = self.sum()
        if all(isinstance(term, Number) or _is_plain(term) for _sign, term in whole.terms):
            dice = [(sign * term.count, term.sides) for sign, term in whole.terms if isinstance(term, Pool)]
            bonus = sum(sign * term.value for sign, term in whole.terms if isinstance(term, Number))
            return Expression(tuple(dice), bonus)
        if not self.dice:  # `2x6` is more likely a slip for `2d6` than a way to write 12
            raise self.unreadable(0)
        return Expression((), 0, whole)


def _is_plain(term: Formula) -> bool:
    return isinstance(term, Pool) and term.kept == term.count


def _number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise RuleError(gettext_noop("A number in a roll has at most %(most)s digits."), most=MAX_DIGITS)
    return int(digits)


@lru_cache(maxsize=64)  # a forecast reads the same few at every blow
def parse(text: str) -> Expression:
    reader = _Reader(text)
    expression = reader.expression()
    if reader.at < len(reader.text):
        raise reader.unreadable(reader.at)
    return expression


def split_label(text: str) -> tuple[str, str]:
    """`1d6+2 Stealth` or `1d6+2 # Stealth` as readable dice, and what they are rolled for."""
    reader = _Reader(text)
    reader.expression()
    label = _LABEL.fullmatch(reader.text, reader.at)
    if label is None and reader.at < len(reader.text):
        raise reader.unreadable(reader.at)
    return reader.text[: reader.at], label[1].strip() if label else ""
