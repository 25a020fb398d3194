"""Numbers that explain themselves: a total is always the sum of its labelled parts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum


@dataclass(frozen=True)
class Named:
    """A name that users wrote, carried through the rules untouched. A secret one is for the GM alone."""

    ru: str
    en: str = ""
    secret: bool = False


Label = Enum | Named


class Common(StrEnum):
    BASE = "base"
    CAP = "cap"
    SITUATION = "situation"
    GM = "gm"


@dataclass(frozen=True)
class Part:
    label: Label
    value: int
    note: str = ""  # the figures behind the value, such as "6 × 10"


@dataclass(frozen=True)
class Explained:
    parts: tuple[Part, ...] = ()

    @property
    def total(self) -> int:
        total = 0
        for part in self.parts:  # a forecast asks a million times, and `sum` is half as fast
            total += part.value
        return total

    def plus(self, *parts: Part) -> "Explained":
        """Add the parts that change something."""
        added = [part for part in parts if part.value]
        return Explained((*self.parts, *added)) if added else self

    def held(self, low: int | None = None, high: int | None = None) -> "Explained":
        """Keep the total in range, showing the cut as a part of its own."""
        total = self.total
        if high is not None and total > high:
            return self.plus(Part(Common.CAP, high - total, f"≤ {high}"))
        if low is not None and total < low:
            return self.plus(Part(Common.CAP, low - total, f"≥ {low}"))
        return self

    def overruled(self, total: int) -> "Explained":
        change = total - self.total
        return self.plus(Part(Common.GM, change)) if change else self


def explained(*parts: Part) -> Explained:
    """Start a working. Its opening parts are listed even when they are zero."""
    return Explained(parts)


@dataclass(frozen=True)
class Source:
    """An item, trait, perk or effect, as the numbers that it changes."""

    name: Label
    modifiers: Mapping[str, int]


def contributions(sources: Iterable[Source], target: str) -> list[Part]:
    return [Part(source.name, source.modifiers[target]) for source in sources if target in source.modifiers]
