"""Part of the journal: by session, kind, author, words and dates, or what is unread."""

from collections.abc import Callable
from datetime import date, datetime, time
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet, TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.database import sql
from campaigns.engine.perform import KINDS
from campaigns.models import Bookmark, Entry, Passage
from campaigns.registry import Registry
from campaigns.selectors.entry_views import POST
from campaigns.selectors.journal import LAST_NUMBER, Mark, Page, entries_for, marks_of, newest, page_of
from campaigns.selectors.journal_search import matches, readable_passages
from campaigns.viewer import Viewer
from rules.words import Query

MOST_COUNTED = 99
FIGHT_KINDS = Registry[str]()  # of the actions that make up a fight; "combat" stands for each "combat.…"
STORY_KINDS = Registry("campaigns.say", POST)
STORY_IF_HEARD = Registry[str]()  # the GM's preparation, unless a player is told of it


class Stretch(NamedTuple):
    """A game session's part of the journal, between two entries' ids. An end that is None is open."""

    key: str
    name: str
    after: str | None
    last: str | None


STRETCHES = Registry[Callable[[Viewer], list[Stretch]]](lambda viewer: [])


class Sort(TextChoices):
    STORY = "story", _("Story only")
    TALK = "talk", _("Talk")
    ROLLS = "rolls", _("Rolls")
    FIGHTS = "fights", _("Fights")


def fight_kinds() -> list[str]:
    named = set(FIGHT_KINDS)
    return [kind.name for kind in KINDS if kind.name in named or kind.name.partition(".")[0] in named]


def _within(stretch: Stretch) -> Q:
    ends = {"number__gt": stretch.after, "number__lte": stretch.last}
    return Q(**{test: Entry.objects.filter(pk=key).values("number")[:1] for test, key in ends.items() if key})


def sifted(
    viewer: Viewer,
    *,
    session: str = "",
    sort: str = "",
    author: int | None = None,
    since: date | None = None,
    until: date | None = None,
) -> QuerySet[Entry]:
    entries, zone = entries_for(viewer), timezone.get_current_timezone()
    if session:
        entries = entries.filter(*(_within(each) for each in STRETCHES.last(viewer) if each.key == session))
    if sort == Sort.STORY:
        heard = Passage.objects.filter(campaign=viewer.campaign, for_players=True).values("number")
        story = Q(kind__in=list(STORY_KINDS)) | Q(kind__in=list(STORY_IF_HEARD), number__in=heard)
        entries = entries.filter(story, undone_by=None, withdrawn_by=None)
    elif sort == Sort.TALK:
        entries = entries.filter(kind__in=("campaigns.say", POST))
    elif sort == Sort.ROLLS:
        passages = readable_passages(viewer.is_gm, viewer.campaign.pk, viewer.user.pk)
        entries = entries.filter(number__in=passages.filter(has_dice=True).values("number"))
    elif sort == Sort.FIGHTS:
        retired = (Q(kind__startswith=f"{name}.") for name in FIGHT_KINDS)  # a journal outlives an action
        entries = entries.filter(Q(Q(kind__in=fight_kinds()), *retired, _connector=Q.OR))
    if author:
        entries = entries.filter(actor_id=author)
    if since:
        entries = entries.filter(created__gte=datetime.combine(since, time.min, zone))
    if until:
        entries = entries.filter(created__lte=datetime.combine(until, time.max, zone))
    return entries


def sifted_page(
    viewer: Viewer,
    size: int,
    below: int = LAST_NUMBER,
    *,
    words: str = "",
    undone: bool = True,
    **filters: Any,
) -> Page:
    """The newest that pass the filters, from under an entry's number."""

    def entries() -> QuerySet[Entry]:
        return sifted(viewer, **filters).filter(**{} if undone else {"undone_by": None})

    if words.strip():
        among = None if undone and not any(filters.values()) else entries()
        return page_of(viewer, list(matches(viewer, Query(words), size + 1, below, among)), size)
    return page_of(viewer, marks_of(entries().filter(number__lt=below)[: size + 1]), size)


def bookmark_of(viewer: Viewer) -> Bookmark:
    if viewer.watcher:  # the draft, and how far they have read, are the member's alone
        return Bookmark(read_up_to=viewer.campaign.revision.number)
    columns = ("read_up_to", "draft", "draft_hidden", "draft_speaker")
    query = f"SELECT {', '.join(columns)} FROM campaigns_bookmark WHERE campaign_id = %s AND user_id = %s"
    rows = sql.run(query, viewer.campaign.pk, viewer.user.pk)
    return Bookmark(**dict(zip(columns, rows[0], strict=True))) if rows else Bookmark()


def _unread(readable: Q) -> Q:
    return readable & Q(number__gt=sql.Blank("read_up_to")) & ~Q(actor=sql.Blank("user"))


def unread_for(viewer: Viewer, bookmark: Bookmark) -> list[Mark]:
    """The newest of others' entries that the viewer may read, past their bookmark: enough to count."""
    return newest(viewer, MOST_COUNTED + 1, _unread, read_up_to=bookmark.read_up_to)


def counted(entries: list[Mark]) -> str:
    """How many, for a badge: empty for none."""
    return f"{MOST_COUNTED}+" if len(entries) > MOST_COUNTED else str(len(entries) or "")
