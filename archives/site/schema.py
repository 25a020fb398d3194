"""The tables that a set of migrations describes.

Only our own migrations say how new a site is. Those of Django and its add-ons depend on the versions that
happened to be installed, so the ones that are unknown here are passed over.
"""

from collections.abc import Iterable

from django.apps import apps
from django.db import connection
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


def that_count(migrations: Iterable[Migration]) -> list[Migration]:
    known = MigrationLoader(None, replace_migrations=False).graph.nodes
    return [step for step in migrations if step in known or not is_foreign(step[0])]


def tables_at(migrations: list[Migration]) -> dict[str, Table] | None:
    """The models as they were after these migrations; None if this version lacks one of them."""
    graph, state = MigrationLoader(None, replace_migrations=False).graph, ProjectState()
    if not set(migrations) <= set(graph.nodes):
        return None
    for step in dict.fromkeys(step for target in migrations for step in graph.forwards_plan(target)):
        graph.nodes[step].mutate_state(state, preserve=False)
    found = state.apps.get_models(include_auto_created=True)
    return {
        model._meta.label_lower: model for model in found if model._meta.managed and not model._meta.proxy
    }
