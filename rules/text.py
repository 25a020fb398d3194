"""Comparing names the way people do."""

import re
import unicodedata
from functools import lru_cache

_TIMES = re.compile(r"(?<=[0-9]) ?[xх×*] ?(?=[0-9])")  # Latin, Cyrillic, and the signs


def fold(text: str) -> str:
    """A form for search and sorting that ignores case, ё and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """Equal also however quotation marks and calibres are typed: 5,45×39 and 5.45х39, 0.45 and .45."""
    text = _TIMES.sub("x", re.sub('[«»"“”„]', "", fold(text)))
    return re.sub(r"(?<![0-9.])0(?=\.[0-9])", "", re.sub("(?<=[0-9]),(?=[0-9])", ".", text))


def search_terms(query: str) -> list[str]:
    """The folded words of a query, all of which a match must hold. A calibre counts as its numbers."""
    terms = []
    for word in fold(query.replace("\0", "")[:200]).split():
        terms += re.findall("[^ .,]+", _TIMES.sub(" ", word)) if _TIMES.search(word) else [word]
    return terms[:10]
