"""What a process keeps in memory must be what the database holds."""

from django.apps import apps

from campaigns import sql
from campaigns.memory import edition, mirror


def mirrors_in_force():
    stamps = sql.run(f"SELECT campaign_id, stamp, {edition.CURRENT} FROM campaigns_revision")
    return [mirror.mirror_at(campaign_id, (stamp, site)) for campaign_id, stamp, site in stamps]


def assert_memory_is_true():
    models = {model._meta.db_table: model for model in apps.get_models()}
    for memory in mirrors_in_force():
        for (table, column, key), shelf in memory.shelves.items():
            stored = models[table]._base_manager.filter(**{column: key}).order_by("pk").values()
            assert list(shelf.rows.values()) == list(stored), (table, column)
