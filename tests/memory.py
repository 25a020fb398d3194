"""What a process keeps in memory must be what the database holds."""

import json
from collections import defaultdict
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
    models, shelves = {model._meta.db_table: model for model in apps.get_models()}, defaultdict(list)
    for memory in mirrors_in_force():
        for (table, column, key), shelf in memory.shelves.items():
            shelves[table, column].append((key, shelf))
    for (table, column), by_key in shelves.items():
        rows = models[table]._base_manager.filter(**{f"{column}__in": [key for key, _shelf in by_key]})
        stored = list(rows.order_by("pk").values())
        for key, shelf in by_key:
            own = [row for row in stored if str(row[column]) == str(key)]
            assert list(shelf.rows.values()) == own, (table, column)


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
