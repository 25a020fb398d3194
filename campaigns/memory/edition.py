"""Accounts and catalogues belong to no one campaign. A change to them outdates what is known of all.

A seat belongs to one, and an account that has just been made shows in none.
"""

import secrets
from typing import Any

from django.db import models, transaction
from django.db.models.signals import m2m_changed, post_delete, post_save

from campaigns.models import Edition, Membership, Revision, User
from campaigns.models.ids import new_id
from campaigns.registry import Registry

CURRENT = "(SELECT SUM(mark) FROM campaigns_edition)"
TABLES = Registry[str]()


def renew() -> None:
    """Call it in the transaction of a bulk write. It only adds a row, so it waits for nobody's lock."""
    newest = Edition.objects.create(mark=secrets.randbits(40))
    transaction.on_commit(Edition.objects.filter(pk__lt=newest.pk).delete, robust=True)


def _changed(
    instance: models.Model,
    created: bool = False,
    update_fields: frozenset[str] | None = None,
    action: str = "post_",
    **kwargs: Any,
) -> None:
    if isinstance(instance, Membership):
        Revision.objects.filter(campaign_id=instance.campaign_id).update(stamp=new_id())
    elif isinstance(instance, User) and (created or update_fields == {"last_login"}):
        return
    elif action.startswith("post_"):
        renew()


def watch(*watched: type[models.Model]) -> None:
    for model in watched:
        links = [getattr(model, field.name).through for field in model._meta.many_to_many]
        TABLES.add(*(table._meta.db_table for table in (model, *links)))
        post_save.connect(_changed, model)
        post_delete.connect(_changed, model)
        for link in links:
            m2m_changed.connect(_changed, link)
