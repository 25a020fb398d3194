"""The words around a match, to show under a find."""

from collections.abc import Iterable
from itertools import groupby

from rules.words import Query

Snippet = list[tuple[str, bool]]  # runs of words, and whether they match
_BEFORE, _AFTER = 6, 16


def snippet(texts: Iterable[str], query: Query) -> Snippet:
    words = " ".join(texts).split()
    simple = " ".join(words).lower().replace("ё", "е")  # unlike `fold`, it keeps the words in step
    places = [at for each in query.words if (at := each.first_in(simple)) is not None]
    first = simple.count(" ", 0, min(places, default=0))
    start, end, gap = max(first - _BEFORE, 0), first + _AFTER, [("…", False)]
    plain = simple.split(" ", end) if places else []
    near = range(start, min(end, len(plain)))
    marked = {at for w in query.words for at in near if w.core in plain[at] and w.in_text(plain[at])}
    runs = groupby(range(start, min(end, len(words))), marked.__contains__)
    shown = [(" ".join([words[at][:60] for at in run]), matches) for matches, run in runs]
    return gap * (start > 0) + shown + gap * (end < len(words))
