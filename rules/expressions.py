"""Dice expressions as players type them: `2к6+3`, `1д8 − 1`, `d%`."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from rules.dice import Dice
from rules.errors import RuleError, gettext_noop

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_LENGTH = 10_000

_TERM = re.compile(
    r"\s*(?P<sign>[+\-−–—])?\s*"
    r"(?:(?P<count>[0-9]{1,9})?\s*[dдк]\s*(?P<sides>[0-9]{1,9}|%)|(?P<number>[0-9]{1,9}))\s*",
    re.IGNORECASE,
)


class FreeRoll(StrEnum):
    DIE = "die"
    TOTAL = "total"


@dataclass(frozen=True)
class Rolled:
    total: int
    faces: tuple[tuple[int, int], ...]  # (sides, face), left to right


@dataclass(frozen=True)
class Expression:
    dice: tuple[tuple[int, int], ...]  # (count, sides); a negative count is subtracted
    bonus: int

    def roll(self, dice: Dice, purpose: StrEnum = FreeRoll.DIE) -> Rolled:
        total, faces = self.bonus, []
        for count, sides in self.dice:
            for _ in range(abs(count)):
                face = dice.roll(sides, purpose)
                faces.append((sides, face))
                total += face if count > 0 else -face
        return Rolled(total, tuple(faces))


@lru_cache(maxsize=64)  # a forecast reads the same few at every blow
def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise RuleError(gettext_noop("The expression is longer than %(most)s characters."), most=MAX_LENGTH)
    text = " ".join(text.split())
    if not text:
        raise RuleError(gettext_noop("The expression is empty. Try 2d6+3."))
    dice, bonus, position = [], 0, 0
    while position < len(text):
        term = _TERM.match(text, position)
        if term is None or (position and not term["sign"]):
            raise RuleError(
                gettext_noop("Cannot read “%(rest)s” as dice. Try 2d6+3."), rest=text[position:][:20]
            )
        sign = 1 if term["sign"] in (None, "+") else -1
        if term["number"]:
            bonus += sign * int(term["number"])
        else:
            count, sides = int(term["count"] or 1), 100 if term["sides"] == "%" else int(term["sides"])
            if not 1 <= sides <= MAX_SIDES:
                raise RuleError(gettext_noop("A die has 1 to %(most)s sides."), most=MAX_SIDES)
            dice.append((sign * count, sides))
        position = term.end()
    if any(count == 0 for count, _ in dice) or sum(abs(count) for count, _ in dice) > MAX_DICE:
        raise RuleError(gettext_noop("Roll 1 to %(most)s dice at once."), most=MAX_DICE)
    return Expression(tuple(dice), bonus)
