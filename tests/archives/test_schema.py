"""A new site and a restore skip the migrations' steps, and must end where those would."""

import pytest
from django.db import connection

from archives.site.restore import _alone, _drop_tables
from archives.site.schema import applied_migrations, create_tables
from campaigns.database import sql
from tests import originals


@pytest.fixture
def migrated(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), originals.migrated_tables().connected():
        yield


def layout(table):
    """Without the columns' order and the constraints' names, which depend on a table's past."""
    with connection.cursor() as cursor:
        columns = connection.introspection.get_table_description(cursor, table)
        constraints = connection.introspection.get_constraints(cursor, table).values()
    return (
        sorted(map(repr, columns)),
        sorted(map(repr, constraints)),
        sql.run(f"SELECT COUNT(*) FROM {table}"),
    )


def everything():
    tables = connection.introspection.table_names(include_views=True)
    return applied_migrations(), {table: layout(table) for table in tables}


def test_tables_made_at_once_are_those_that_the_migrations_make(migrated):
    step_by_step = everything()
    with _alone():
        _drop_tables()
        assert connection.introspection.table_names() == []
        create_tables()
    assert everything() == step_by_step
