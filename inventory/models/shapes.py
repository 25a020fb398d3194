"""The shapes of specs. Each is worked out from its catalogue table, so the two cannot drift apart."""

import json
from decimal import Decimal
from functools import cache, partial
from typing import Annotated, Any, Literal, Required

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, slug_re
from django.db import models

from campaigns.models.shapes import ByGame, Shape, Source, adapter_of, limited, record, such_that
from inventory.models.catalogue import ITEMS, LOCAL_COLUMNS, UNIDENTIFIED, CatalogueRow, Spec, sections_of

ITEM_SPEC, ITEM_STATE, LOOT_FIGURES, LOOT_GUARD = ByGame(), ByGame(), ByGame(), ByGame()
ItemSpec = Annotated[Spec, ITEM_SPEC]

# What play adds to an item's copy in every game.
ITEM_MARKS = {UNIDENTIFIED: bool, "adjusted": bool, "natural": bool}


def _passes(column: Any, value: Any, source: object) -> bool:
    try:
        column.run_validators(value)
    except ValidationError:
        return False
    return True


def _shape_of(column: Any) -> Shape:
    literal: Any = Literal
    if column.many_to_many:
        return list[spec_shape(column.related_model)]  # type: ignore[misc]
    if isinstance(column, models.JSONField):
        return vars(column)["shape"]
    if column.choices:
        return literal[tuple(getattr(value, "value", value) for value, _label in column.flatchoices)]
    if isinstance(column, models.BooleanField):
        return bool
    if isinstance(column, models.IntegerField):
        limits: dict[Any, int] = {type(each): vars(each)["limit_value"] for each in column.validators[::-1]}
        return Annotated[int, limited(ge=limits.get(MinValueValidator), le=limits.get(MaxValueValidator))]
    if isinstance(column, models.DecimalField):
        return Annotated[Decimal, such_that(partial(_passes, column))]
    if isinstance(column, models.CharField | models.TextField):
        is_prose = column.name.endswith(("_ru", "_en"))  # play words some itself, at any length
        return str if is_prose else Annotated[str, such_that(partial(_passes, column))]
    raise TypeError(f"A spec cannot hold {column}.")


def spec_keys(*tables: type[CatalogueRow]) -> dict[str, Shape]:
    """What a copy of a row of any of these tables may hold."""
    columns = (column for table in tables for column in (*table._meta.fields, *table._meta.many_to_many))
    return {column.name: _shape_of(column) for column in columns if column.attname not in LOCAL_COLUMNS}


def spec_shape(table: type[CatalogueRow], *needed: str, **added: Shape) -> Shape:
    """A copy leaves out what is empty, so it needs only the columns that cannot be, and those `needed`."""
    keys = spec_keys(table) | added
    never_empty = (column.name for column in table._meta.fields if not (column.blank or column.has_default()))
    required: Any = Required
    keys |= {name: required[keys[name]] for name in {*needed, *never_empty} & set(keys)}
    return record(table.__name__, keys, total=False)


@cache
def _own_shape(table: type[CatalogueRow]) -> Shape:
    return ItemSpec if table.section == ITEMS else spec_shape(table)


def _fits_its_section(spec: Spec, source: Source) -> bool:
    """Pydantic passes on the inner check's errors as its own. A row's key goes into addresses."""
    table = sections_of(source.game).get(str(source.row.get("section", ITEMS)))
    if table:
        adapter = adapter_of(_own_shape(table), source.game)
        adapter.validate_json(json.dumps(spec), strict=True, extra="forbid", context=source)
    return bool(table and slug_re.match(spec.get("key", "")))


OwnSpec = Annotated[Spec, such_that(_fits_its_section)]
