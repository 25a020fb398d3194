"""Calculators: figures in, a result with its working out. Each calls the rules that play calls."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum
from fractions import Fraction
from typing import Any

from rules import expressions
from rules.dice import Dice
from rules.errors import RuleError
from rules.explain import Explained
from rules.expressions import FreeRoll
from rules.inputs import Input, InputError, Text, read_all


@dataclass(frozen=True)
class Figure:
    """One part of a result. A Fraction is a chance, and a tuple holds further figures."""

    key: str  # without one it is for people alone
    label: Enum | None  # without one it is for programs alone
    value: "int | Fraction | Enum | list[Any] | tuple[Figure, ...] | None"
    formula: str = ""
    working: Explained | None = None


@dataclass(frozen=True)
class Roll:
    purpose: Enum
    sides: int
    face: int


@dataclass(frozen=True)
class Answer:
    figures: list[Figure]
    rolls: list[Roll]


class _Watched(Dice):
    def __init__(self, source: Dice) -> None:
        self._source = source
        self.rolls: list[Roll] = []

    def roll(self, sides: int, purpose: Enum) -> int:
        try:
            face = self._source.roll(sides, purpose)
        except RuleError as error:
            raise InputError("dice", error.template, **error.details) from error
        self.rolls.append(Roll(purpose, sides, face))
        return face


@dataclass(frozen=True)
class Calculator:
    name: str
    inputs: tuple[Input, ...]
    function: Callable[..., list[Figure]]  # function(settings, dice, **inputs)
    rolls: bool

    def answer(self, given: object, settings: Any, dice: Dice) -> Answer:
        watched = _Watched(dice)
        return Answer(self.function(settings, watched, **read_all(self.inputs, given)), watched.rolls)


def calculator(
    name: str, *inputs: Input, rolls: bool = True
) -> Callable[[Callable[..., list[Figure]]], Calculator]:
    return lambda function: Calculator(name, inputs, function, rolls)


def summed(key: str, label: Enum, number: Explained) -> Figure:
    return Figure(key, label, number.total, working=number)


class Asked(StrEnum):
    EXPRESSION = "expression"


@calculator("dice.roll", Text("expression", Asked.EXPRESSION))
def free_roll(settings: Any, dice: Dice, *, expression: str) -> list[Figure]:
    try:
        parsed = expressions.parse(expression)
    except RuleError as error:
        raise InputError("expression", error.template, **error.details) from error
    return [Figure("total", FreeRoll.TOTAL, parsed.roll(dice).total)]
