"""What a column may hold beyond what its type says, as a pydantic schema beside it.

    points = shaped(list[Point], models.JSONField())

Files that people bring are checked against these; play is not. Importing pydantic would slow every start,
so shapes are plain types with the marks below, and the first check imports it.
"""

import json
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Annotated, Any, TypeVar

from django.db.models import JSONField
from typing_extensions import TypedDict

from campaigns.registry import Registry

Column = TypeVar("Column")
Shape = Any  # a type that pydantic knows
Id = str  # of a row that may since have gone

_compiling: ContextVar[str] = ContextVar("compiling")


@dataclass(frozen=True)
class _Mark:
    """For `Annotated`. `build` takes the marked type and pydantic's handler, and gives a core schema."""

    build: Callable[[Shape, Any], dict[str, Any]]

    def __get_pydantic_core_schema__(self, source: Shape, handler: Any) -> dict[str, Any]:
        return self.build(source, handler)


def limited(**limits: int | str | None) -> _Mark:
    """By pydantic's names: `ge`, `le`, `lt`, `min_length`, `max_length` and `pattern`."""
    given = {name: limit for name, limit in limits.items() if limit is not None}
    return _Mark(lambda shape, handler: handler(shape) | given)


def one_of(key: str, shapes: Mapping[str, Shape]) -> Shape:
    """An object whose `key` says which of these it is."""

    def build(source: Shape, handler: Any) -> dict[str, Any]:
        choices = {name: handler.generate_schema(shape) for name, shape in shapes.items()}
        return {"type": "tagged-union", "discriminator": key, "choices": choices}

    return Annotated[dict[str, Any], _Mark(build)]


Count = Annotated[int, limited(ge=0)]
Positive = Annotated[int, limited(ge=1)]


class Nothing(TypedDict):
    pass


class Translated(TypedDict):
    ru: str
    en: str


@dataclass(frozen=True)
class Source:
    """Where a value comes from."""

    game: str
    row: Mapping[str, Any]
    for_player: bool = False  # a character's file, which lacks what only the GM knows


class ByGame(Registry[tuple[str, Callable[[], Shape]]]):
    """`Annotated[dict, ByGame()]` is a shape that each game supplies. For one that does not, it is empty."""

    def of(self, game: str) -> Callable[[Callable[[], Shape]], Callable[[], Shape]]:
        def supply(shape: Callable[[], Shape]) -> Callable[[], Shape]:
            self.add((game, shape))
            return shape

        return supply

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        shape = dict(self).get(_compiling.get())
        return handler.generate_schema(shape() if shape else Nothing)


def shaped(shape: Shape, column: Column, *, or_empty: bool = False) -> Column:
    """`or_empty` also allows the empty value of the column's type: {} or ""."""
    vars(column).update(shape=shape, or_empty=or_empty)
    return column


def record(name: str, keys: Mapping[str, Shape], *, total: bool = True) -> Shape:
    """A `TypedDict` whose keys are worked out."""
    make: Any = TypedDict
    return make(name, dict(keys), total=total)


def such_that(holds: Callable[[Any, Source], object]) -> _Mark:
    """A condition that no type can state."""

    def validate(value: Any, info: Any) -> Any:
        if not holds(value, info.context):
            raise ValueError
        return value

    check = {"type": "function-after", "function": {"type": "with-info", "function": validate}}
    return _Mark(lambda shape, handler: check | {"schema": handler(shape)})


@cache
def adapter_of(shape: Shape, game: str) -> Any:
    """Pydantic's `TypeAdapter`. Its `ValidationError` is a `ValueError`."""
    token = _compiling.set(game)
    try:
        return import_module("pydantic").TypeAdapter(shape)
    finally:
        _compiling.reset(token)


def misfit(column: Any, value: Any, source: Source) -> dict[str, Any] | None:
    """Pydantic's first error, if any. Nothing is converted, and an unknown key is an error."""
    if not hasattr(column, "shape") or (value is None and column.null):
        return None
    if column.or_empty and value == ({} if isinstance(column, JSONField) else ""):
        return None
    adapter = adapter_of(column.shape, source.game)
    try:
        adapter.validate_json(json.dumps(value), strict=True, extra="forbid", context=source)
    except import_module("pydantic").ValidationError as error:
        return error.errors()[0]
    return None
