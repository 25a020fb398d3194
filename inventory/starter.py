"""Loading the starter tables from their data files, each row once in the life of a site."""

import tomllib
from pathlib import Path
from typing import Any

from django.apps import apps
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from inventory.models import CatalogueRow, StarterMark


def starter_tables() -> dict[type[CatalogueRow], dict[str, dict[str, Any]]]:
    """Each table's rows by key. A many-to-many field is a list of keys."""
    return {
        model: tomllib.loads((Path(model._meta.app_config.path) / model.starter_file).read_text("utf-8"))
        for model in apps.get_models()
        if issubclass(model, CatalogueRow) and model.starter_file
    }


@transaction.atomic
def load_starter_tables() -> None:
    loaded = set(StarterMark.objects.values_list("table", "key"))
    marks, links = [], []
    for model, rows in starter_tables().items():
        table = model._meta.label_lower
        present = set(model.objects.values_list("key", flat=True))
        for key, values in rows.items():
            if (table, key) in loaded:
                continue
            marks.append(StarterMark(table=table, key=key))
            if key not in present:
                related = {f.name: values.pop(f.name) for f in model._meta.many_to_many if f.name in values}
                links.append((model.objects.create(key=key, **values), related))
    for row, related in links:
        for name, keys in related.items():
            manager = getattr(row, name)
            manager.set(manager.model.objects.filter(key__in=keys))
    StarterMark.objects.bulk_create(marks)


def after_migrate(**kwargs: Any) -> None:
    executor = MigrationExecutor(connection)
    # After a partial migration the tables do not match the models yet.
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        load_starter_tables()
