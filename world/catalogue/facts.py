"""A row's columns as the short phrases of its card."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db import models
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from campaigns.words import counted, duration, listed
from inventory.bulk_edit import shown
from inventory.models.catalogue import ITEMS, CatalogueRow
from inventory.selectors import catalogue_for, rules_for
from inventory.spreadsheets.tables import NAMES
from rules.explain import Named

# A card shows these in places of their own.
_APART = ("id", "picture", "kind", "health", "attack_damage")
_WORTH = ("quality", "cost")


def _fact(viewer: Viewer, row: CatalogueRow, column: Any) -> Iterator[str]:
    value, label = getattr(row, column.name), capfirst(column.verbose_name)
    if column.name == "modifiers":
        yield from rules_for(viewer.campaign.system).describe(value)
    elif column.name == "seconds":
        yield duration(value)
    elif column.name == "gear":
        carried = catalogue_for(viewer).prefetch_related(None).filter(key__in=value).only("key", *NAMES)
        things = [counted(Named(item.name_ru, item.name_en), value[item.key]) for item in carried]
        yield from [f"{_('Equipment')}: {listed(things)}"] if things else ()
    elif isinstance(column, models.BooleanField):
        yield str(label)
    elif words := shown(row, column.name):
        yield f"{label}:\N{NO-BREAK SPACE}{words}"


def facts_of(viewer: Viewer, row: CatalogueRow) -> list[str]:
    """What admin's list shows, and whatever else is unusual. Links may name secrets, and are the GM's."""
    in_the_list = admin.site.get_model_admin(type(row)).list_display
    if row.section == ITEMS:
        worth = [column for column in row._meta.fields if column.name in _WORTH and getattr(row, column.name)]
        summary = rules_for(viewer.campaign.system).summary(row.spec())
        return [*summary, *(fact for column in worth for fact in _fact(viewer, row, column))]
    columns: list[Any] = [*row._meta.fields, *(row._meta.many_to_many if viewer.is_gm else ())]
    return [
        fact
        for column in columns
        if column.editable and column.name not in _APART and not column.name.endswith(("_ru", "_en"))
        if (value := getattr(row, column.name))
        and (column.name in in_the_list or value != column.get_default())
        for fact in _fact(viewer, row, column)
    ]
