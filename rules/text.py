"""Comparing names the way people do."""

import unicodedata


def fold(text: str) -> str:
    """A form for search and sorting that ignores case, ё and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())
