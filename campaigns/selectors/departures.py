"""Why a page that someone had open is gone."""

import json
from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.database.sql import Blank
from campaigns.models import Change, Entry
from campaigns.selectors import journal
from campaigns.viewer import Viewer

RECENT = 200  # entries; rows are not indexed, and an older loss is no news


def _changes_to_a_row(entries: QuerySet[Entry], readable: Q) -> QuerySet[Any, Any]:
    recent = entries.filter(readable, undone_by=None).order_by("-number")[:RECENT]
    changes = Change.objects.filter(entry__in=recent.values("pk"), row=Blank("row"))
    sides = (Cast(side, TextField()) for side in ("before", "after"))
    return changes.values_list("entry__number", "entry_id", *sides)


def last_word_on(viewer: Viewer, ids: Collection[str]) -> list[str]:
    """What the journal told this viewer when one of these rows was deleted, or taken from them.

    Only the GM and the row's owner are answered: to anyone else, forbidden must look like missing.
    """
    changes = (change for row in ids for change in journal.ask(viewer, _changes_to_a_row, row=row))
    for _number, entry_id, *sides in sorted(changes, key=lambda change: -change[0]):
        was_theirs, is_theirs = (
            row is not None and (viewer.is_gm or row.get("owner_id") == viewer.user.pk)
            for row in (json.loads(side or "null") for side in sides)
        )
        if is_theirs:
            break
        if was_theirs:
            return [line.text for line in journal.present(Entry.objects.get(pk=entry_id), viewer).lines]
    return []
