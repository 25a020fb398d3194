"""Throwing a thing, and where a bad throw lands. The book has neither, so this is our ruling."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice
from rules.explain import Explained
from rules.grid import Cell
from rules.zone.body import Body
from rules.zone.checks import Check, check_modifier, needed_for, roll_check
from rules.zone.terms import Difficulty, Stat

MOST_SCATTER = 3  # cells
_WAYS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # a d8, clockwise from up


class Throwing(StrEnum):
    THROW = "throw"
    DIRECTION = "direction"
    SCATTER = "scatter"


@dataclass(frozen=True)
class Scatter:
    way: Cell
    cells: int

    def landing(self, aim: Cell) -> Cell:
        return aim[0] + self.way[0] * self.cells, aim[1] + self.way[1] * self.cells


def throw_modifier(body: Body) -> Explained:
    return check_modifier(body, Stat.AGILITY)


def throw_needs(body: Body, cells: int) -> int:
    """Normal up to Strength cells, hard up to twice that, and extreme beyond."""
    strength = body.stat(Stat.STRENGTH).total
    further = (cells > strength) + (cells > 2 * strength)
    return needed_for((Difficulty.NORMAL, Difficulty.HARD, Difficulty.EXTREME)[further], body.settings)


def roll_throw(body: Body, cells: int, dice: Dice) -> Check:
    return roll_check(throw_modifier(body), throw_needs(body, cells), body.settings, dice, Throwing.THROW)


def roll_scatter(missed: Check, dice: Dice) -> Scatter:
    """A cell for each point that the check fell short by."""
    way = _WAYS[dice.roll(len(_WAYS), Throwing.DIRECTION) - 1]
    cells = min(max(missed.needed - missed.total, 1), MOST_SCATTER)
    return Scatter(way, max(0, dice.settle(Throwing.SCATTER, cells)))
