"""Skills growing from critical successes."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.explain import Explained, Part, explained
from rules.horror.creation import TOP_SKILL
from rules.horror.terms import Stat, Why


@dataclass(frozen=True)
class Advance:
    sides: int
    face: int
    gain: Explained
    level: int


def advance_die(level: int) -> int:
    return 20 if level < 30 else 10 if level < 50 else 8 if level < 70 else 6


def intellect_adjustment(intellect: int) -> int:
    return -1 if intellect <= 3 else 0 if intellect <= 5 else intellect // 2 - 1


def is_halved(level: int, stat: int) -> bool:
    return level > stat * 10


def roll_advance(level: int, stat: int, intellect: int, dice: Dice) -> Advance:
    sides = advance_die(level)
    face = dice.roll(sides, Why.ADVANCE)
    gain = explained(Part(Why.ADVANCE, face, f"d{sides}"))
    gain = gain.plus(Part(Stat.INTELLECT, intellect_adjustment(intellect), str(intellect)))
    if is_halved(level, stat):
        gain = gain.plus(Part(Why.ABOVE_STAT, gain.total // 2 - gain.total, f"{level} > {stat} × 10"))
    gain = gain.held(low=1)
    gain = gain.overruled(dice.settle(Why.GAIN, gain.total)).held(0, TOP_SKILL - level)
    return Advance(sides, face, gain, level + gain.total)
