"""The catalogue rows that a campaign uses."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError

from archives.checking import checked_value, fault
from archives.tables import columns
from archives.zips import Reader, Writer
from campaigns.models import User
from inventory.curators import catalogue_tables
from inventory.models import CatalogueRow

_DERIVED = ("id", "folded")


def tables_of(system: str) -> dict[str, type[CatalogueRow]]:
    return {
        model._meta.label_lower: model
        for model in catalogue_tables()
        if system in model.__module__.split(".")
    }


def keys_in(value: Any) -> Iterator[str]:
    """A spec keeps the key of the row that it was copied from."""
    if isinstance(value, dict):
        if isinstance(value.get("key"), str):
            yield value["key"]
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            if isinstance(inner, dict | list):
                yield from keys_in(inner)


def write_rows(archive: Writer, system: str, keys: set[str]) -> None:
    for label, model in sorted(tables_of(system).items()):
        links = [field.name for field in model._meta.many_to_many]
        used = [row for row in model.objects.prefetch_related(*links) if row.key in keys]
        rows = (
            {name: getattr(row, name) for name in columns(model) if name not in _DERIVED}
            | {name: sorted(other.key for other in getattr(row, name).all()) for name in links}
            for row in sorted(used, key=lambda row: row.key)
        )
        archive.table(label, rows)


def add_missing_rows(reader: Reader, system: str, user: User | None) -> None:
    """Only into the tables that `user` may add to anyway. Play needs none of them: it holds copies."""
    links = []
    for label, model in tables_of(system).items():
        if user and not user.has_perm(f"{model._meta.app_label}.add_{model._meta.model_name}"):
            continue
        taken = set(model.objects.values_list("key", flat=True))
        fields = {name: field for name, field in columns(model).items() if name not in _DERIVED}
        for given in reader.rows(label):
            if str(given.get("key")) in taken:
                continue
            row = model(
                **{name: checked_value(fields[name], given[name]) for name in fields if name in given}
            )
            try:
                row.full_clean(exclude=_DERIVED, validate_unique=False)
            except (ValidationError, TypeError, AttributeError, ValueError):
                raise fault(f"{label} {row.key}") from None
            try:
                row.validate_unique()
            except ValidationError:  # the site has a row of its own in that place
                continue
            row.save()
            links += [(row, field, given.get(field.name, [])) for field in model._meta.many_to_many]
    for row, field, keys in links:
        if not isinstance(keys, list):
            raise fault(field)
        target: Any = field.related_model
        wanted = set(map(str, keys))
        getattr(row, field.name).set(other for other in target.objects.only("key") if other.key in wanted)
