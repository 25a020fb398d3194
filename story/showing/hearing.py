"""What pops up from the journal: whispers, which wait to be closed, and speech and news, which pass."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.models import Bookmark, Entry
from campaigns.selectors.entry_views import POST, EntryView
from campaigns.selectors.journal import entries_for, present_all
from campaigns.selectors.journal_filters import bookmark_of, counted, unread_for
from campaigns.viewer import GM_ROLES, ROOM, Viewer
from campaigns.writing import markdown
from story.showing.models import Attention

SPOKEN = ("campaigns.say", POST)
SHARED_NOTE = "world.write_note"
INTRODUCTIONS = ("people.write", "people.meet", "people.unmask")
MOST = 3  # of either sort at once
FRESH_FOR = timedelta(minutes=1)
LONGEST_POST = 280  # characters; the rest is in the journal


class Words(NamedTuple):
    id: str  # the entry's
    speaker: str
    face: str
    text: str
    link: str


class Heard(NamedTuple):
    whispers: list[Words]  # oldest first
    speech: list[Words]
    unread: str


def _number(viewer: Viewer, cursor: str) -> int:
    entries = Entry.objects.filter(campaign=viewer.campaign).values_list("number", flat=True)
    return (cursor.isalnum() and entries.filter(pk=cursor).first()) or 0


def _words(viewer: Viewer, entry: EntryView, kind: str, by_gm: bool) -> Words | None:
    """The players' talk out of character stays in the journal, unless it is whispered."""
    if kind not in SPOKEN:
        news = (line for line in entry.lines if line.face or line.tone == "good")
        return next((Words(entry.id, "", line.face, line.text, line.link) for line in news), None)
    named = next((line for line in entry.lines if line.tone == "speaker" or line.face), None)
    if not (named or by_gm or entry.private):
        return None
    speaker = named.text if named else _("Narrator") if by_gm and not entry.private else entry.author
    text, link = "\n".join(line.text for line in entry.lines if line.tone == "talk"), ""
    if entry.post:
        speaker, text = entry.lines[0].text, Truncator(markdown.plain(entry.post.text)).chars(LONGEST_POST)
        link = f"{viewer.campaign.get_absolute_url()}journal/?at={entry.id}"
    return Words(entry.id, speaker, named.face if named else "", text, link) if text else None


def heard_by(viewer: Viewer, attention: Attention, *, since: str, glanced: str) -> Heard:
    """`since` is the cursor that their page opened with; `glanced`, the last with the journal in sight."""
    read = 0 if viewer.user.pk == ROOM else bookmark_of(viewer).read_up_to
    entries = entries_for(viewer).filter(withdrawn_by=None, undone_by=None).exclude(actor=viewer.user.pk)
    is_whisper = Q(kind__in=SPOKEN, for_players=False)
    whispered = entries.filter(is_whisper, number__gt=max(read, attention.heard_up_to))
    spoken = entries.filter(
        ~is_whisper,
        kind__in=(*SPOKEN, SHARED_NOTE, *INTRODUCTIONS),
        number__gt=_number(viewer, since),
        created__gt=timezone.now() - FRESH_FOR,
    )
    masters = viewer.campaign.memberships.filter(role__in=GM_ROLES).values_list("user_id", flat=True)
    sorts = []
    for found in (whispered, spoken):
        rows = list(found.values_list("pk", "kind", "actor_id")[:MOST])[::-1]
        views = present_all(viewer, [row[0] for row in rows]) if rows else []
        told = (
            _words(viewer, view, row[1], row[2] in masters) for view, row in zip(views, rows, strict=False)
        )
        sorts.append([words for words in told if words])
    unread = unread_for(viewer, Bookmark(read_up_to=max(read, _number(viewer, glanced))))
    return Heard(sorts[0], sorts[1], counted(unread))
