"""What a calculator asks for. One declaration checks a JSON line and draws a form."""

import reprlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, StrEnum
from typing import Any

from rules.errors import RuleError, gettext_noop

LARGEST_AMOUNT = 10**9
REQUIRED: Any = object()


class InputError(RuleError):
    """A value that one input cannot take. `path` names it, as in `stats.strength`."""

    def __init__(self, path: str, template: str, **details: object) -> None:
        super().__init__(template, **details)
        self.path = path

    def __str__(self) -> str:
        return f"{self.path}: {super().__str__()}"


@dataclass(frozen=True)
class Input:
    name: str
    label: Enum
    default: Any = field(default=REQUIRED, kw_only=True)

    def read(self, value: object, path: str) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Number(Input):
    low: int = 0
    high: int = LARGEST_AMOUNT

    def read(self, value: object, path: str) -> int:
        if type(value) is not int or not self.low <= value <= self.high:
            message = gettext_noop("Give a whole number from %(low)s to %(high)s, not %(value)s.")
            raise InputError(path, message, low=self.low, high=self.high, value=reprlib.repr(value))
        return value


@dataclass(frozen=True)
class Measure(Input):
    """An amount that need not be whole, such as a weight."""

    def read(self, value: object, path: str) -> Decimal:
        number = Decimal(str(value)) if type(value) in (int, float, Decimal) else Decimal("NaN")
        if not number.is_finite() or not 0 <= number <= LARGEST_AMOUNT:
            message = "Give a number from 0 to %(high)s, not %(value)s."
            raise InputError(path, message, high=LARGEST_AMOUNT, value=reprlib.repr(value))
        return number


@dataclass(frozen=True)
class Flag(Input):
    default: bool = field(default=False, kw_only=True)

    def read(self, value: object, path: str) -> bool:
        if not isinstance(value, bool):
            raise InputError(path, "Give true or false, not %(value)s.", value=reprlib.repr(value))
        return value


@dataclass(frozen=True)
class Text(Input):
    def read(self, value: object, path: str) -> str:
        if not isinstance(value, str):
            raise InputError(path, "Give text, not %(value)s.", value=reprlib.repr(value))
        return value


@dataclass(frozen=True)
class Choice(Input):
    options: type[StrEnum]

    def read(self, value: object, path: str) -> Any:
        if not isinstance(value, str) or value not in list(self.options):
            message = "%(value)s is not one of: %(options)s."
            raise InputError(path, message, value=reprlib.repr(value), options=", ".join(self.options))
        return self.options(value)


@dataclass(frozen=True)
class Several(Choice):
    count: int

    def read(self, value: object, path: str) -> list[StrEnum]:
        chosen = [Choice.read(self, each, path) for each in value] if isinstance(value, list) else []
        if not len(chosen) == len(set(chosen)) == self.count:
            raise InputError(path, gettext_noop("Choose exactly %(count)s, all different."), count=self.count)
        return chosen


@dataclass(frozen=True)
class Group(Input):
    inputs: tuple[Input, ...]

    def read(self, value: object, path: str) -> dict[str, Any]:
        return read_all(self.inputs, value, path)


def read_all(inputs: Iterable[Input], given: object, path: str = "") -> dict[str, Any]:
    """Checked values by name. An unknown name is refused, or a typo would pass for a default."""
    if not isinstance(given, dict):
        raise InputError(path or "input", "Give an object of named values.")
    prefix, values = f"{path}." if path else "", {}
    for each in inputs:
        if given.get(each.name) is not None:
            values[each.name] = each.read(given[each.name], prefix + each.name)
        elif each.default is REQUIRED:
            raise InputError(prefix + each.name, "This value is required.")
        else:
            values[each.name] = each.default
    if unknown := [name for name in given if name not in values]:
        message = "There is no input %(name)s. The inputs are: %(known)s."
        raise InputError(
            path or "input", message, name=reprlib.repr(unknown[0]), known=", ".join(values) or "none"
        )
    return values
