"""Why a page that someone had open is gone."""

from collections.abc import Collection

from campaigns.models import Change
from campaigns.selectors import journal
from campaigns.viewer import Viewer

RECENT = 200  # entries; rows are not indexed, and an older loss is no news


def last_word_on(viewer: Viewer, ids: Collection[str]) -> list[str]:
    """What the journal told this viewer when one of these rows was deleted, or taken from them.

    Only the GM and the row's owner are answered: to anyone else, forbidden must look like missing.
    """
    recent = journal.entries_for(viewer).filter(undone_by=None).order_by("-number")[:RECENT]
    changes = Change.objects.filter(entry__in=recent.values("pk"), row__in=ids)
    for change in changes.order_by("-entry__number"):
        was_theirs, is_theirs = (
            row is not None and (viewer.is_gm or row.get("owner_id") == viewer.user.pk)
            for row in (change.before, change.after)
        )
        if is_theirs:
            break
        if was_theirs:
            return [line.text for line in journal.present(change.entry, viewer).lines]
    return []
