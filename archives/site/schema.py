"""The tables that a set of migrations describes.

Only our own migrations say how new a site is. Those of Django and its add-ons depend on the versions that
happened to be installed, so the ones that are unknown here are passed over.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.migrations.graph import MigrationGraph
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState

from archives.tables import Table

Migration = tuple[str, str]  # app, name
LOCKOUTS = "axes"  # its rows matter for ten minutes, so they are not worth fitting to another version


def is_foreign(app: str) -> bool:
    return app == LOCKOUTS or any(
        config.label == app and config.name.startswith("django.") for config in apps.get_app_configs()
    )


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


@cache
def _graph() -> MigrationGraph:
    return MigrationLoader(None, replace_migrations=False).graph


def that_count(migrations: Iterable[Migration]) -> list[Migration]:
    return [step for step in migrations if step in _graph().nodes or not is_foreign(step[0])]


def _leading_to(targets: Iterable[Migration]) -> list[Migration]:
    return list(dict.fromkeys(step for target in targets for step in _graph().forwards_plan(target)))


def tables_at(migrations: list[Migration]) -> Mapping[str, Table] | None:
    """The models as they were after these migrations; None if this version lacks one of them."""
    return _tables_after(*_leading_to(migrations)) if set(migrations) <= set(_graph().nodes) else None


def create_tables(migrations: list[Migration] | None = None) -> None:
    """In a blank database, what these migrations or all would leave, without the steps between.

    Django builds nearly every model anew at each step, which takes ten times as long.
    """
    steps = _leading_to(migrations or _graph().leaf_nodes())
    recorder = MigrationRecorder(connection)
    recorder.ensure_schema()
    with connection.schema_editor() as editor:
        for model in _tables_after(*steps).values():
            if not model._meta.auto_created:  # those come with their fields
                editor.create_model(model)
        for step in steps:
            recorder.record_applied(*step)


@lru_cache(2)
def _tables_after(*steps: Migration) -> Mapping[str, Table]:
    state = ProjectState()
    known: Mapping[Migration, Any] = _graph().nodes
    for step in steps:
        known[step].mutate_state(state, preserve=False)
    found = state.apps.get_models(include_auto_created=True)
    return {
        model._meta.label_lower: model for model in found if model._meta.managed and not model._meta.proxy
    }
