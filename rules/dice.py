"""Sources of dice. Rules never reach for randomness themselves."""

import random
from collections import deque
from enum import Enum
from typing import TypeVar

from rules.errors import RuleError, gettext_noop

Result = TypeVar("Result", int, bool)


class Dice:
    """The table as a rule sees it: dice to roll, and a GM who may overrule a result."""

    def roll(self, sides: int, purpose: Enum) -> int:
        raise NotImplementedError

    def settle(self, purpose: Enum, value: Result) -> Result:
        """Offer a computed result to the GM, and return the one that stands."""
        return value


class RandomDice(Dice):
    """Secure-random dice, or repeatable ones when given a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def roll(self, sides: int, purpose: Enum) -> int:
        return self._random.randint(1, sides)


class Faces(Dice):
    """Faces already rolled, used in order."""

    def __init__(self, *faces: int) -> None:
        self.left = deque(faces)

    def roll(self, sides: int, purpose: Enum) -> int:
        if not self.left:
            raise RuleError(gettext_noop("Too few dice: a d%(sides)s is still to be rolled."), sides=sides)
        return checked_face(self.left.popleft(), sides)


def checked_face(face: int, sides: int) -> int:
    if not 1 <= face <= sides:
        raise RuleError(gettext_noop("A d%(sides)s has no face %(face)s."), sides=sides, face=face)
    return face
