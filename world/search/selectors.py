"""What a query finds. Only text that the viewer may read is ever matched, ranked, counted or quoted."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from heapq import nsmallest
from operator import itemgetter
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.database.sql import Blank, Statement
from campaigns.database.word_index import WordIndex, sought
from campaigns.memory import remembered_as_is
from campaigns.selectors import journal, journal_search
from campaigns.selectors.entry_views import EntryView
from campaigns.viewer import Viewer
from campaigns.words import Text, in_words
from campaigns.writing import gm_only, markdown
from inventory.models.catalogue import description_of, name_of
from inventory.selectors import catalogue_for, rules_for
from rules.text import fold
from rules.words import Query
from world.catalogue import selectors as catalogue
from world.notes.models import Note
from world.notes.selectors import notes_for
from world.search.haystack import Haystack
from world.search.snippets import Snippet, snippet
from world.search.subjects import SOURCES, Subject, haystacks

MOST = 20  # in a group
JOURNAL_RANKED = 60  # of the newest matches
_SHOWN = ("key", "name_ru", "name_en", "description_ru", "description_en")
NOTES = WordIndex("world_note")


class Hit(NamedTuple):
    name: str
    url: str
    where: Text
    snippet: Snippet


@dataclass(frozen=True)
class Group:
    title: Text
    hits: list[Hit]
    has_more: bool
    more_url: str
    best: int


class _Match(NamedTuple):
    score: int
    name: str  # of two that match alike, the shorter name is nearer to what was asked
    subject: Callable[[], Subject]  # made only for those that are shown


def _longest_core(query: Query) -> str:
    """Letters that every match holds."""
    return max((each.core for each in query.words), key=len)


def _among(stacks: Iterable[Haystack[Subject]], query: Query) -> Iterator[_Match]:
    core = _longest_core(query)
    for subject in (subject for stack in stacks for subject in stack.holding(core)):
        if score := query.score(subject.folded_names, subject.folded):
            yield _Match(score, subject.name, partial(_itself, subject))


def _itself(subject: Subject) -> Subject:
    return subject


@cache
def _sieved_notes() -> Statement:
    return NOTES.sieve(Note.objects.filter(campaign=Blank("campaign")).values_list("pk"))


@remembered_as_is
def _titles(viewer: Viewer) -> list[tuple[str, str]]:
    return [(key, fold(title)) for key, title in notes_for(viewer).values_list("pk", "title")]


def _notes(viewer: Viewer, query: Query) -> Iterator[_Match]:
    """The index knows a note's secrets too, so a find is scored by what the viewer reads of it."""

    def subject(key: str, title: str, text: str) -> Subject:
        url = viewer.address("note", key)
        return Subject(title, url, texts=(markdown.plain(text, for_gm=viewer.is_gm),))

    sieved = _sieved_notes()(campaign=viewer.campaign.pk, sought=sought(viewer.campaign.pk, query))
    likely = {key for (key,) in sieved}
    likely |= {key for key, title in _titles(viewer) if any(each.typed in title for each in query.words)}
    rows = (
        notes_for(viewer).filter(pk__in=likely).values_list("pk", "title", "text", "folded") if likely else ()
    )
    for key, title, text, folded in rows:
        if not viewer.is_gm and gm_only.has_secrets(text):
            folded = fold(markdown.plain(text))
        if score := query.score(fold(title), folded):
            yield _Match(score, title, partial(subject, key, title, text))


@remembered_as_is
def _item_names(viewer: Viewer) -> Haystack[tuple[str, int]]:
    """No index finds the middle of a name, and these are gone through quicker here than in the database."""
    return Haystack(catalogue_for(viewer).prefetch_related(None).values_list("folded", "pk"), itemgetter(0))


def _catalogue(viewer: Viewer, query: Query) -> Iterator[_Match]:
    def item(row: dict[str, Any]) -> Subject:
        return Subject(in_words(name_of(row)), f"{card}?key={row['key']}", texts=(description_of(row),))

    card, core = viewer.address("about-item"), _longest_core(query)
    scored = ((query.score(name), name, key) for name, key in _item_names(viewer).holding(core))
    best = nsmallest(
        MOST + 1, (each for each in scored if each[0]), key=lambda each: (-each[0], len(each[1]))
    )
    table = rules_for(viewer.campaign.system).catalogue._base_manager
    rows = table.filter(pk__in=[key for *_rest, key in best]).values("pk", *_SHOWN) if best else ()
    scores = {key: score for score, _name, key in best}
    yield from (_Match(scores[row["pk"]], row["name_ru"], partial(item, row)) for row in rows)
    for entry in catalogue.entries(viewer):
        if core in entry.folded and (score := query.score(entry.folded)):
            made = partial(Subject, entry.name, entry.url, texts=(entry.description,), where=entry.section)
            yield _Match(score, entry.name, made)


def _entries(viewer: Viewer, query: Query, page: str) -> Iterator[_Match]:
    def subject(entry: EntryView) -> Subject:
        texts = [line.text for line in (*entry.lines, *entry.details)]
        if entry.post:
            texts.insert(1, markdown.plain(entry.post.text))
        where = _("undone") if entry.undone else f"{timezone.localtime(entry.created):%d.%m.%Y}"
        return Subject(entry.author, f"{page}?at={entry.id}", texts=tuple(texts), where=where)

    scores = journal_search.matches(viewer, query, JOURNAL_RANKED)
    best = nsmallest(MOST + 1, scores, key=lambda mark: -scores[mark])
    views = {entry.id: entry for entry in journal.page_of(viewer, best, len(best)).entries}
    return (_Match(scores[mark], "", partial(subject, views[mark.id])) for mark in best if mark.id in views)


def search(viewer: Viewer, typed: str) -> list[Group]:
    query, page = Query(typed), viewer.address("journal")
    if not query:
        return []

    def group(title: Text, matches: Iterable[_Match], more_url: str = "") -> Group:
        found = nsmallest(MOST + 1, matches, key=lambda match: (-match.score, len(match.name)))
        shown = (match.subject() for match in found[:MOST])
        hits = [Hit(each.name, each.url, each.where, snippet(each.texts, query)) for each in shown]
        return Group(title, hits, len(found) > MOST, more_url, found[0].score if found else 0)

    groups = [
        *(group(title, _among(haystacks(viewer, source), query)) for title, source in SOURCES),
        group(_("Notes"), _notes(viewer, query)),
        group(_("Catalogue"), _catalogue(viewer, query)),
        group(_("Journal"), _entries(viewer, query, page), f"{page}?{urlencode({'words': query.text})}"),
    ]
    return sorted((each for each in groups if each.hits), key=lambda each: -each.best)
