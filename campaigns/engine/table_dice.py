"""The dice of one action. Every roll and result gets a slot, which the GM may fill in or amend."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Any

from campaigns.words import Text, all_in_every_language, listed, word
from rules.dice import Dice, Result, checked_face


@dataclass(frozen=True)
class Slot:
    key: str
    label: Text
    purpose: Enum
    sides: int | None  # empty for a result
    value: int
    fixed: bool  # typed in by the GM


class TableDice(Dice):
    def __init__(self, source: Dice, faces: Iterable[int], fixed: Mapping[str, int]) -> None:
        self.slots: list[Slot] = []
        self._source = source
        self._faces = deque(faces)
        self._fixed = fixed
        self._uses: Counter[str] = Counter()
        self._subject: tuple[str, object] | None = None

    @contextmanager
    def about(self, key: str, name: object) -> Iterator[None]:
        """Tie the slots to one of several subjects, so that amending one's dice leaves the others' alone."""
        outer, self._subject = self._subject, (key, name)
        try:
            yield
        finally:
            self._subject = outer

    def roll(self, sides: int, purpose: Enum) -> int:
        key = self._next_key(f"{purpose.value}-d{sides}")
        typed = self._faces.popleft() if self._faces else None
        typed = self._fixed.get(key, typed)
        face = self._source.roll(sides, purpose) if typed is None else checked_face(typed, sides)
        self.slots.append(Slot(key, self._label(purpose), purpose, sides, face, typed is not None))
        return face

    def settle(self, purpose: Enum, value: Result) -> Result:
        key = self._next_key(purpose.value)
        value = type(value)(self._fixed.get(key, value))
        self.slots.append(Slot(key, self._label(purpose), purpose, None, value, key in self._fixed))
        return value

    def faces(self, *purposes: Enum) -> list[tuple[int, int]]:
        """(sides, face) of the current subject's dice rolled for these purposes, to show in the journal."""
        prefix = f"{self._subject[0]}." if self._subject else ""
        return [
            (slot.sides, slot.value)
            for slot in self.slots
            if slot.sides and slot.key.startswith(prefix) and any(slot.purpose is p for p in purposes)
        ]

    def stored_slots(self) -> list[dict[str, Any]]:
        labels = all_in_every_language([slot.label for slot in self.slots])
        return [
            {"key": slot.key, "label": label, "sides": slot.sides, "value": slot.value, "fixed": slot.fixed}
            for slot, label in zip(self.slots, labels, strict=True)
        ]

    def _next_key(self, name: str) -> str:
        name = f"{self._subject[0]}.{name}" if self._subject else name
        self._uses[name] += 1
        return f"{name}-{self._uses[name]}"

    def _label(self, purpose: Enum) -> Text:
        return listed([self._subject[1], purpose], ": ") if self._subject else word(purpose)
