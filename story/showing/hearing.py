"""What pops up from the journal: whispers, which wait to be closed, and speech and news, which pass."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.database.sql import Blank
from campaigns.models import Bookmark, Entry
from campaigns.selectors.entry_views import POST, EntryView
from campaigns.selectors.journal import ask, present_all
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


def _numbered(entries: QuerySet[Entry], readable: Q) -> QuerySet[Any, Any]:
    return entries.filter(pk=Blank("entry")).values_list("number")


def _number(viewer: Viewer, cursor: str) -> int:
    """Its entry may be one that they have only noticed."""
    found = ask(viewer, _numbered, entry=cursor) if cursor.isalnum() else []
    return found[0][0] if found else 0


def _latest(entries: QuerySet[Entry], readable: Q, whispered: bool) -> QuerySet[Any, Any]:
    is_whisper = Q(kind__in=SPOKEN, for_players=False)
    sort = is_whisper if whispered else ~is_whisper & Q(kind__in=(*SPOKEN, SHARED_NOTE, *INTRODUCTIONS))
    standing = entries.filter(readable, sort, withdrawn_by=None, undone_by=None, number__gt=Blank("after"))
    others = standing.exclude(actor=Blank("user")).order_by("-number")
    return others.values_list("pk", "kind", "actor_id")[:MOST]


def _fresh(rows: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    if not rows:
        return []
    lately = Entry.objects.filter(pk__in=[row[0] for row in rows], created__gt=timezone.now() - FRESH_FOR)
    keys = set(lately.values_list("pk", flat=True))
    return [row for row in rows if row[0] in keys]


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


def _told(viewer: Viewer, rows: list[tuple[Any, ...]]) -> list[Words]:
    if not rows:
        return []
    masters = viewer.campaign.memberships.filter(role__in=GM_ROLES).values_list("user_id", flat=True)
    views = present_all(viewer, [row[0] for row in rows])
    told = (_words(viewer, view, row[1], row[2] in masters) for view, row in zip(views, rows, strict=False))
    return [words for words in told if words]


def heard_by(viewer: Viewer, attention: Attention, *, since: str, glanced: str) -> Heard:
    """`since` is the cursor that their page opened with; `glanced`, the last with the journal in sight."""
    read = 0 if viewer.user.pk == ROOM else bookmark_of(viewer).read_up_to
    whispered = ask(viewer, _latest, True, after=max(read, attention.heard_up_to))
    spoken = _fresh(ask(viewer, _latest, False, after=_number(viewer, since)))
    unread = unread_for(viewer, Bookmark(read_up_to=max(read, _number(viewer, glanced))))
    return Heard(_told(viewer, whispered[::-1]), _told(viewer, spoken[::-1]), counted(unread))
