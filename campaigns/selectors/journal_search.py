"""The entries that hold a query's words, in what the viewer reads of them."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from heapq import merge
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.database.sql import Blank, Statement
from campaigns.database.word_index import PASSAGES, POSTS, sought
from campaigns.models import Entry, Passage, Post
from campaigns.selectors.journal import LAST_NUMBER, Mark, marks_of, numbered
from campaigns.viewer import Viewer
from rules.words import Query

_MOST_AT_ONCE = 2000
_SPARE = 10  # rows of a first batch, for those that turn out not to match


def readable_passages(is_gm: bool, campaign: Any, user: Any) -> QuerySet[Passage]:
    """The campaign and the user are ids, or blanks for them."""
    role = Q(for_gm=True) if is_gm else Q(for_players=True)
    return Passage.objects.filter(role, Q(user=None) | Q(user=user), campaign=campaign)


@lru_cache(maxsize=32)
def _passages(is_gm: bool, size: int) -> Statement:
    rows = readable_passages(is_gm, Blank("campaign"), Blank("user"))
    return PASSAGES.sieve(rows.values_list("number", "folded"), size)


@lru_cache(maxsize=32)
def _posts(size: int) -> Statement:
    """Whoever may read them."""
    rows = Post.objects.filter(
        campaign=Blank("campaign"), entry__withdrawn_by=None, entry__number__lt=Blank("below")
    )
    return POSTS.sieve(rows.order_by("-entry__number").values_list("entry__number", "folded"), size)


def _numbers(viewer: Viewer, query: Query, below: int, size: int) -> Iterator[tuple[int, int]]:
    """Entries' numbers with their scores, newest first."""
    campaign_id = viewer.campaign.pk
    blanks: dict[str, int | str] = {
        "campaign": campaign_id,
        "user": viewer.user.pk,
        "sought": sought(campaign_id, query),
    }

    def scored(texts: Callable[[int], Statement], below: int, size: int) -> Iterator[tuple[int, int]]:
        while True:
            rows = texts(size)(below=below, **blanks)
            yield from ((number, score) for number, text in rows if (score := query.score(text=text)))
            if len(rows) < size:
                return
            below = rows[-1][0] + 1  # that entry may have another text
            size = min(size * 4, _MOST_AT_ONCE)

    both = (scored(texts, below, size + _SPARE) for texts in (partial(_passages, viewer.is_gm), _posts))
    for number, found in groupby(merge(*both, key=itemgetter(0), reverse=True), itemgetter(0)):
        yield number, max(score for _number, score in found)


def matches(
    viewer: Viewer, query: Query, most: int, below: int = LAST_NUMBER, among: QuerySet[Entry] | None = None
) -> dict[Mark, int]:
    """The newest matches with their scores. `among` narrows `entries_for`, as the filters do."""
    found: dict[Mark, int] = {}
    size = min(most, _MOST_AT_ONCE)
    numbers = _numbers(viewer, query, below, size) if query else iter(())
    while len(found) < most and (scores := dict(islice(numbers, size))):
        likely = list(scores)
        marks = numbered(viewer, likely) if among is None else marks_of(among.filter(number__in=likely))
        found |= {mark: scores[mark.number] for mark in marks}
        size = min(size * 4, _MOST_AT_ONCE)
    return dict(islice(found.items(), most))
