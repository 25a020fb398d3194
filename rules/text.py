"""Comparing names the way people do."""

import unicodedata


def fold(text: str) -> str:
    """A form for search and sorting that ignores case, ё and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def search_terms(query: str) -> list[str]:
    """The folded words of a query, all of which a match must hold."""
    return fold(query.replace("\0", "")[:200]).split()[:10]
