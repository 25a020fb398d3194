"""Keeping the curators' rights in step with the catalogue's tables."""

from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType

from campaigns.accounts.curators import curators
from inventory.models.catalogue import catalogue_tables


def update_curators() -> None:
    tables = catalogue_tables()
    # Django makes an app's permissions only when that app's turn comes, which may be after ours.
    for config in {table._meta.app_config for table in tables}:
        create_permissions(config, verbosity=0)
    kinds = ContentType.objects.get_for_models(*tables).values()
    curators().permissions.set(Permission.objects.filter(content_type__in=kinds))
