"""What a Universal VTT file holds. Importing pydantic would slow every start, so `uvtt.parse` loads this."""

from typing import Annotated, Any

from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, Field, ValidationError, model_validator

from campaigns.engine import Refusal
from campaigns.words import phrase

Number = Annotated[float, Field(ge=-1e7, le=1e7)]


class _Shape(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return (
            {key: value for key, value in given.items() if value is not None}
            if isinstance(given, dict)
            else given
        )


class Point(BaseModel):
    x: Number
    y: Number


class _Resolution(_Shape):
    map_size: Point
    map_origin: Point = Point(x=0, y=0)
    pixels_per_grid: Number = 0


class _Portal(_Shape):
    bounds: tuple[Point, Point]
    closed: bool = True


class _Light(_Shape):
    position: Point
    range: Number
    color: str = ""


class _Environment(_Shape):
    ambient_light: str = ""


class File(_Shape):
    resolution: _Resolution
    line_of_sight: list[Annotated[list[Point], Field(fail_fast=True)]] = Field([], fail_fast=True)
    objects_line_of_sight: list[Annotated[list[Point], Field(fail_fast=True)]] = Field([], fail_fast=True)
    portals: list[_Portal] = Field([], fail_fast=True)
    lights: list[_Light] = Field([], fail_fast=True)
    environment: _Environment = _Environment()
    image: str = ""


def checked(given: dict[str, Any]) -> File:
    try:
        return File.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        fault = (
            _("The map lacks “%(key)s”.")
            if first["type"] == "missing"
            else _("The map has a wrong value at “%(key)s”.")
        )
        raise Refusal(phrase(fault, key=".".join(map(str, first["loc"])))) from None
