"""What a query finds. Only text that the viewer may read is ever matched, counted or quoted."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from urllib.parse import urlencode

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.memory import remembered
from campaigns.selectors import journal
from campaigns.selectors.journal_filters import holding, sifted
from campaigns.viewer import Viewer
from campaigns.words import Text, word
from campaigns.writing import markdown
from inventory.models.catalogue import description_of, name_of
from inventory.selectors import on_offer
from rules.text import fold, search_terms
from world.catalogue import selectors as catalogue
from world.notes.selectors import notes_for
from world.search.subjects import SOURCES, Subject, subjects

MOST = 20  # in a group
_BEFORE, _AFTER = 6, 16  # words around a match


@dataclass(frozen=True)
class Hit:
    name: str
    url: str
    where: Text
    snippet: list[tuple[str, bool]]  # each word, and whether it matches


@dataclass(frozen=True)
class Group:
    title: Text
    hits: list[Hit]
    has_more: bool
    more_url: str


def _snippet(texts: Iterable[str], terms: list[str]) -> list[tuple[str, bool]]:
    words = [(each, any(term in fold(each) for term in terms)) for each in " ".join(texts).split()]
    first = next((at for at, (_word, matches) in enumerate(words) if matches), 0)
    start, end, gap = max(first - _BEFORE, 0), first + _AFTER, [("…", False)]
    return (
        gap * (start > 0)
        + [(each[:60], matches) for each, matches in words[start:end]]
        + gap * (end < len(words))
    )


def _matching(among: Iterable[Subject], terms: list[str]) -> Iterator[Subject]:
    for term in terms:
        among = [subject for subject in among if term in subject.folded]
    return iter(among)


@remembered
def _notes(viewer: Viewer, *terms: str) -> list[Subject]:
    """The database also matches a note's secrets, so each find is checked against what the viewer reads."""
    found = (
        Subject(
            note.title,
            reverse("note", args=[viewer.campaign.slug, note.pk]),
            texts=(markdown.plain(note.text, for_gm=viewer.is_gm),),
        )
        for note in notes_for(viewer).filter(holding(list(terms))).iterator(MOST + 1)
    )
    return list(islice((note for note in found if all(term in note.folded for term in terms)), MOST + 1))


def _catalogue(viewer: Viewer, query: str) -> Iterator[Subject]:
    card = reverse("about-item", args=[viewer.campaign.slug])
    for spec in on_offer(viewer, query, MOST + 1):
        yield Subject(str(word(name_of(spec))), f"{card}?key={spec['key']}", texts=(description_of(spec),))
    terms = search_terms(query)
    for entry in catalogue.entries(viewer):
        if all(term in entry.folded for term in terms):
            yield Subject(entry.name, entry.url, texts=(entry.description,), where=entry.section)


def _entries(viewer: Viewer, query: str, page: str) -> Iterator[Subject]:
    for entry in journal.page_for(viewer, MOST + 1, among=sifted(viewer, words=query)).entries:
        texts = [line.text for line in (*entry.lines, *entry.details)]
        if entry.post:
            texts.insert(1, markdown.plain(entry.post.text))
        where = _("undone") if entry.undone else f"{timezone.localtime(entry.created):%d.%m.%Y}"
        yield Subject(entry.author, f"{page}?at={entry.id}", texts=tuple(texts), where=where)


def search(viewer: Viewer, query: str) -> list[Group]:
    terms, page = search_terms(query), reverse("journal", args=[viewer.campaign.slug])
    if not terms:
        return []

    def group(title: Text, matches: Iterable[Subject], more_url: str = "") -> Group:
        found = list(islice(matches, MOST + 1))
        hits = [Hit(each.name, each.url, each.where, _snippet(each.texts, terms)) for each in found[:MOST]]
        return Group(title, hits, len(found) > MOST, more_url)

    groups = [
        *(group(title, _matching(subjects(viewer, source), terms)) for title, source in SOURCES),
        group(_("Notes"), _notes(viewer, *terms)),
        group(_("Catalogue"), _catalogue(viewer, query)),
        group(_("Journal"), _entries(viewer, query, page), f"{page}?{urlencode({'words': ' '.join(terms)})}"),
    ]
    return [each for each in groups if each.hits]
