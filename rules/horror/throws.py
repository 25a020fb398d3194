"""Throwing things, where a bad throw lands, and blasts."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rules import expressions
from rules.dice import Dice
from rules.explain import Explained, Part, explained
from rules.grid import Cell
from rules.horror.attacks import combined
from rules.horror.body import Body
from rules.horror.checks import Check, chance_of, roll_check
from rules.horror.gear import Gear
from rules.horror.settings import Settings
from rules.horror.terms import Bonus, Skill, Stat, Why

PER_FURTHER_CELL = 10
THROWN_BACK_PENALTY = 10
THROWN_BACK_SHORTER = 2
MOST_SCATTER = 4
BLAST_FALLOFF = 2


class Direction(StrEnum):
    """On the map, in the order of a d4's faces."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()


_STEPS = {Direction.UP: (0, -1), Direction.DOWN: (0, 1), Direction.LEFT: (-1, 0), Direction.RIGHT: (1, 0)}


@dataclass(frozen=True)
class Throw:
    check: Check
    scatter: int = 0  # cells
    direction: Direction | None = None

    def landing(self, aim: Cell) -> Cell:
        across, down = _STEPS[self.direction] if self.direction else (0, 0)
        return aim[0] + across * self.scatter, aim[1] + down * self.scatter


def free_range(body: Body, *, thrown_back: bool = False) -> int:
    cells = body.stats[Stat.STRENGTH] + body.bonus(Bonus.THROW_RANGE)
    return max(0, cells - THROWN_BACK_SHORTER * thrown_back)


def throw_chance(
    body: Body, distance: int, *, thrown_back: bool = False, extra_actions: int = 0
) -> Explained:
    free = free_range(body, thrown_back=thrown_back)
    note = f"({distance} − {free}) × {PER_FURTHER_CELL}"
    return chance_of(body, Skill.THROWING).plus(
        Part(Why.DISTANCE, -max(0, distance - free) * PER_FURTHER_CELL, note),
        Part(Why.THROWN_BACK, -THROWN_BACK_PENALTY * thrown_back),
        combined(extra_actions, body.settings),
    )


def roll_throw(chance: Explained, settings: Settings, dice: Dice) -> Throw:
    check = roll_check(chance, settings, dice, Why.THROW)
    if check.success:
        return Throw(check)
    direction = list(Direction)[dice.roll(4, Why.DIRECTION) - 1]
    cells = min(max((check.face - check.chance.total + 9) // 10, 1), MOST_SCATTER)
    return Throw(check, max(0, dice.settle(Why.SCATTER, cells)), direction)


def roll_blast(explosive: Gear, dice: Dice) -> int:
    return max(0, expressions.parse(explosive.damage or "0").roll(dice, Why.DAMAGE).total)


def blast_damage(damage: int, radius: int, distance: int) -> Explained:
    at_centre = explained(Part(Why.DAMAGE, damage))
    if distance > radius:
        return at_centre.plus(Part(Why.DISTANCE, -damage, f"{distance} > {radius}"))
    falloff = Part(Why.DISTANCE, -distance * BLAST_FALLOFF, f"{distance} × {BLAST_FALLOFF}")
    return at_centre.plus(falloff).held(low=0)
