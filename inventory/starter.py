"""Loading the starter tables from their data files, each row once in the life of a site."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from campaigns.memory import renew_edition
from inventory.curators import update_curators
from inventory.models import CatalogueRow, StarterMark
from inventory.models.catalogue import catalogue_tables
from inventory.settling import settle_all


@cache
def starter_tables() -> dict[type[CatalogueRow], dict[str, dict[str, Any]]]:
    """Each table's rows by key. A many-to-many field is a list of keys."""
    return {
        model: tomllib.loads((Path(model._meta.app_config.path) / model.starter_file).read_text("utf-8"))
        for model in catalogue_tables()
        if model.starter_file
    }


def _create(model: type[CatalogueRow], rows: dict[str, dict[str, Any]]) -> None:
    related = {field.name for field in model._meta.many_to_many}
    made = [
        model(key=key, **{name: value for name, value in values.items() if name not in related})
        for key, values in rows.items()
    ]
    for row in made:
        row.refold()
    model.objects.bulk_create(made)


def _link(model: type[CatalogueRow], rows: dict[str, dict[str, Any]]) -> None:
    """A link to a row that an admin has deleted is left out."""
    for field in model._meta.many_to_many:
        target: Any = field.related_model
        through = getattr(model, field.name).through
        own, other = (dict(table.objects.values_list("key", "pk")) for table in (model, target))
        columns = (f"{field.m2m_field_name()}_id", f"{field.m2m_reverse_field_name()}_id")
        through.objects.bulk_create(
            through(**{columns[0]: own[key], columns[1]: other[linked]})
            for key, values in rows.items()
            for linked in values.get(field.name, ())
            if linked in other
        )


def _clashing(model: type[CatalogueRow], rows: dict[str, dict[str, Any]]) -> set[str]:
    """The rows whose key, or other unique value, an admin's own row already has."""
    clashing = set()
    for name in ("key", *model.unique_columns()):
        taken = set(model.objects.values_list(name, flat=True))
        clashing |= {key for key, values in rows.items() if {"key": key, **values}.get(name) in taken}
    return clashing


@transaction.atomic
def load_starter_tables() -> None:
    loaded = set(StarterMark.objects.values_list("table", "key"))
    marks, created = [], {}
    for model, rows in starter_tables().items():
        table = model._meta.label_lower
        if new := {key: values for key, values in rows.items() if (table, key) not in loaded}:
            marks += [StarterMark(table=table, key=key) for key in new]
            clashing = _clashing(model, new)
            created[model] = {key: values for key, values in new.items() if key not in clashing}
            _create(model, created[model])
    for model, rows in created.items():
        _link(model, rows)
    if marks:
        StarterMark.objects.bulk_create(marks)
        renew_edition()


def after_migrate(**kwargs: Any) -> None:
    executor = MigrationExecutor(connection)
    # After a partial migration the tables do not match the models yet.
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        load_starter_tables()
        update_curators()
        settle_all()
