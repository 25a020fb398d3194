"""What a process keeps in memory must be what the database holds."""

import json
from contextlib import contextmanager

import pytest
from django.apps import apps

from campaigns.database import sql
from campaigns.memory import edition, mirror
from campaigns.updates import relay


def mirrors_in_force():
    stamps = sql.run(f"SELECT campaign_id, stamp, {edition.CURRENT} FROM campaigns_revision")
    found = (mirror.mirror_at(campaign_id, (stamp, site)) for campaign_id, stamp, site in stamps)
    return list(filter(None, found))


def assert_memory_is_true():
    models = {model._meta.db_table: model for model in apps.get_models()}
    for memory in mirrors_in_force():
        for (table, column, key), shelf in memory.shelves.items():
            stored = models[table]._base_manager.filter(**{column: key}).order_by("pk").values()
            assert list(shelf.rows.values()) == list(stored), (table, column)


@contextmanager
def in_another_process():
    """Actions inside have a memory of their own. This process then hears of them, as from PostgreSQL."""
    messages = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mirror, "_campaigns", type(mirror._campaigns)())
        patch.setattr(relay, "_send", messages.append)
        yield
    for message in messages:
        relay.hear(json.dumps(message | {"from": "elsewhere"}))
