"""Accounts and catalogues belong to no one campaign. A change to them outdates what is known of all."""

import secrets
from typing import Any

from django.db import models, transaction
from django.db.models.signals import m2m_changed, post_delete, post_save

from campaigns.models import Edition

CURRENT = "(SELECT SUM(mark) FROM campaigns_edition)"
TABLES: set[str] = set()


def renew() -> None:
    """Call it in the transaction of a bulk write. It only adds a row, so it waits for nobody's lock."""
    newest = Edition.objects.create(mark=secrets.randbits(40))
    transaction.on_commit(Edition.objects.filter(pk__lt=newest.pk).delete, robust=True)


def _changed(update_fields: frozenset[str] | None = None, action: str = "post_", **kwargs: Any) -> None:
    if update_fields != {"last_login"} and action.startswith("post_"):
        renew()


def watch(*watched: type[models.Model]) -> None:
    for model in watched:
        links = [getattr(model, field.name).through for field in model._meta.many_to_many]
        TABLES.update(table._meta.db_table for table in (model, *links))
        post_save.connect(_changed, model)
        post_delete.connect(_changed, model)
        for link in links:
            m2m_changed.connect(_changed, link)
