"""Removing a campaign that nobody can see, in batches, so that other tables keep playing."""

import time
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from archives.tables import Table
from campaigns.models import Campaign, Change, Entry, Passage, User

ROWS_AT_ONCE = 500
IMPORT_SILENCE = timedelta(hours=1)
_LONG_TABLES: dict[Table, str] = {Change: "entry__campaign", Passage: "campaign", Entry: "campaign"}


def being_imported() -> QuerySet[Campaign]:
    """Until it is whole, a campaign has no revision and no GM, and `deleted` is its last batch's time."""
    return Campaign.objects.filter(deleted__isnull=False, revision=None)


def remove(campaign: Campaign) -> None:
    for model, path in _LONG_TABLES.items():
        rows = model._base_manager
        while keys := list(rows.filter(**{path: campaign}).values_list("pk", flat=True)[:ROWS_AT_ONCE]):
            started = time.monotonic()
            rows.filter(pk__in=keys).delete()
            time.sleep(time.monotonic() - started)  # SQLite's writers poll for the lock, and form no queue
    with transaction.atomic():
        stand_ins = list(User.objects.filter(stands_in=campaign).values_list("pk", flat=True))
        Campaign.objects.filter(pk=campaign.pk).delete()
        User.objects.filter(pk__in=stand_ins).delete()


def remove_killed_imports() -> None:
    for campaign in being_imported().filter(deleted__lt=timezone.now() - IMPORT_SILENCE):
        remove(campaign)
