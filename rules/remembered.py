"""A rule that is worked out once for each way in which its dice can fall."""

from collections.abc import Callable, Collection
from enum import Enum
from typing import Generic, TypeVar

from rules.dice import Dice

Value = TypeVar("Value")
Rolled = tuple[int, ...]


class Remembered(Generic[Value]):
    """Rolls the dice that `rule` would roll, and calls it only for faces that it has not met before.

    Dice for an `ignored` purpose are not rolled and show 1: the caller must not use what they decide.
    """

    def __init__(self, rule: Callable[[Dice], Value], ignored: Collection[Enum] = ()) -> None:
        self.rule, self.ignored = rule, ignored
        self.next_die: dict[Rolled, tuple[int, Enum]] = {}
        self.results: dict[Rolled, Value] = {}

    def __call__(self, dice: Dice) -> Value:
        faces: Rolled = ()
        while die := self.next_die.get(faces):
            faces += (dice.roll(*die),)
        if faces in self.results:
            return self.results[faces]
        replay = _Replay(self, faces, dice)
        result = self.rule(replay)
        self.results[replay.faces] = result
        return result


class _Replay(Dice, Generic[Value]):
    """The faces rolled so far, then fresh ones, noting which die follows which faces."""

    def __init__(self, memory: Remembered[Value], faces: Rolled, fresh: Dice) -> None:
        self.memory, self.faces, self.fresh, self.used = memory, faces, fresh, 0

    def roll(self, sides: int, purpose: Enum) -> int:
        if purpose in self.memory.ignored:
            return 1
        if self.used == len(self.faces):
            self.memory.next_die[self.faces] = sides, purpose
            self.faces += (self.fresh.roll(sides, purpose),)
        self.used += 1
        return self.faces[self.used - 1]
