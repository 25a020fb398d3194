"""What a column may hold beyond what its type says, as a pydantic schema beside it.

    points = shaped(list[Point], models.JSONField())

Files that people bring are checked against these. Play is not, so a schema is compiled by its first check.
"""

import json
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar

from django.db.models import JSONField
from pydantic import AfterValidator, Field, GetCoreSchemaHandler, TypeAdapter, ValidationInfo
from typing_extensions import TypedDict

from campaigns.registry import Registry

Column = TypeVar("Column")
Shape = Any  # a type that pydantic knows

Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]
Id = str  # of a row that may since have gone

_compiling: ContextVar[str] = ContextVar("compiling")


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

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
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


def such_that(holds: Callable[[Any, Source], object]) -> AfterValidator:
    """For `Annotated`: a condition that no type can state."""

    def validate(value: Any, info: ValidationInfo[Source]) -> Any:
        if not holds(value, info.context):
            raise ValueError
        return value

    return AfterValidator(validate)


@cache
def _compiled(column: Any, game: str) -> TypeAdapter[Any]:
    token = _compiling.set(game)
    try:
        return TypeAdapter(column.shape)
    finally:
        _compiling.reset(token)


def check_shape(column: Any, value: Any, source: Source) -> None:
    """Raises pydantic's `ValidationError`. Nothing is converted, and an unknown key is an error."""
    if not hasattr(column, "shape") or (value is None and column.null):
        return
    if not (column.or_empty and value == ({} if isinstance(column, JSONField) else "")):
        _compiled(column, source.game).validate_json(
            json.dumps(value), strict=True, extra="forbid", context=source
        )
