"""Changing some columns of many catalogue rows at once, and telling changes for the history."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from inventory.models import CatalogueRow

MOST_ERRORS = 10


def shown(row: CatalogueRow, name: str) -> str:
    """A column's value in words."""
    field, value = row._meta.get_field(name), getattr(row, name)
    labels = dict(field.options()) if hasattr(field, "options") else dict(getattr(field, "flatchoices", ()))
    if field.many_to_many:
        return ", ".join(map(str, value.all()))
    if isinstance(value, dict):
        return ", ".join(f"{labels[key]} {number}" for key, number in value.items() if key in labels)
    if isinstance(value, list):
        return ", ".join(str(labels.get(member, member)) for member in value)
    if isinstance(value, bool):
        return str(_("Yes") if value else _("No"))
    return "" if value is None else str(labels.get(value, value))


def snapshot(row: CatalogueRow, names: Iterable[str]) -> dict[str, str]:
    return {name: shown(row, name) for name in names}


def changes(before: dict[str, str], row: CatalogueRow) -> str:
    """ "Cost: 300 → 400; Quality: …", for the columns of the snapshot that differ now."""
    told = []
    for name, old in before.items():
        if old != (new := shown(row, name)):
            old, new = (Truncator(text or "—").chars(300) for text in (old, new))
            told.append(f"{getattr(row._meta.get_field(name), 'verbose_name', name)}: {old} → {new}")
    return "; ".join(told)


def bulk_columns(model: type[CatalogueRow]) -> list[models.Field]:
    """Those that it makes sense to give many rows alike."""
    own = {field.name for field in CatalogueRow._meta.fields} | {"picture"}
    return [
        field
        for field in model._meta.fields
        if field.editable
        and not field.unique
        and field.name not in own
        and not field.name.endswith(("_ru", "_en"))
    ]


class BulkEditForm(forms.Form):
    """Only the ticked columns are checked and changed."""

    def __init__(self, model: type[CatalogueRow], rows: list[CatalogueRow], data: Any) -> None:
        super().__init__(data)
        self.rows, self.columns = rows, bulk_columns(model)
        self.ticked = [column.name for column in self.columns if data and f"change-{column.name}" in data]
        for column in self.columns:
            if field := column.formfield(show_hidden_initial=False):
                self.fields[column.name] = field
        self.before = [snapshot(row, self.ticked) for row in rows]

    def clean(self) -> None:
        for name in set(self.errors) - set(self.ticked):
            del self.errors[name]
        if not self.ticked:
            raise ValidationError(_("Tick at least one column to change."))
        if self.errors:
            return
        problems = []
        for row in self.rows:
            for name in self.ticked:
                setattr(row, name, self.cleaned_data[name])
            try:
                row.full_clean(exclude={field.name for field in row._meta.fields} - set(self.ticked))
            except ValidationError as error:
                problems += [f"{row}: {message}" for message in error.messages]
        if problems:
            raise ValidationError(problems[:MOST_ERRORS])
