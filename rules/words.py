"""Finding words in a text by their beginnings and in any form, and saying how well they match."""

import re
from functools import lru_cache
from os.path import commonprefix

from rules.text import search_terms

PART, BEGINNING, FORM, EXACT = 1, 2, 3, 4  # how well a text holds a word
IN_A_NAME = 4  # is added, so that any match in a name beats any in a text
LONGEST = 40  # letters of a word that are looked at
_LETTER = r"[^\W_]"
_SHORTEST_STEM = 2
_CONSONANT = "[бвгджзклмнпрстфхцчшщ]"
# A vowel comes and goes before a stem's last consonant: аптечка, аптечек; угольки, уголёк; бойцы, боец.
_FLEETING = [
    (re.compile(f"{place}(?=[кцнлрм]$)"), others)
    for place, others in (
        (f"(?<=.{_CONSONANT})[ео]", ("", "ь")),
        (f"(?<=.{_CONSONANT})ь?", ("е", "о")),
        ("(?<=.[аоу])е", ("й",)),
        ("(?<=.[аоу])й", ("е",)),
    )
]
# These lose their only vowel, and what is left is too short to be a stem.
_SHORT_NOUNS = {
    form: forms
    for forms in (
        ["день", "дня", "дню", "днем", "дне", "дни", "дней", "дням", "днями", "днях"],
        ["сон", "сна", "сну", "сном", "сне", "сны", "снов", "снам", "снами", "снах"],
        ["пес", "пса", "псу", "псом", "псе", "псы", "псов", "псам", "псами", "псах"],
        ["лед", "льда", "льду", "льдом", "льде", "льды", "льдов"],
        ["рот", "рта", "рту", "ртом", "рте", "рты", "ртов"],
    )
    for form in forms
}


@lru_cache(maxsize=20_000)
def _stems(word: str) -> frozenset[str]:
    """Snowball takes the end of some nouns for a verb's (кабан, but кабану), so a plainer cut is kept too."""
    import snowballstemmer  # it loads every language, which would slow every start

    is_russian = "а" <= word[-1] <= "я"
    stemmer = snowballstemmer.stemmer("russian" if is_russian else "english")  # threads cannot share one
    cuts = stemmer.stemWord(word), re.sub("[аеиоуыюяьй]$", "", re.sub("ies$", "y", word))
    return frozenset(cut if len(cut) >= _SHORTEST_STEM else word for cut in cuts)


class Word:
    """One word of a query. Every word that matches it starts with one of its `beginnings`."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._stems = _stems(typed) | {
            place.sub(other, stem)
            for stem in _stems(typed)
            for place, others in _FLEETING
            for other in others
        }
        self._forms = _SHORT_NOUNS.get(typed, [])
        starts = {typed, *self._stems, *self._forms}
        self.beginnings = sorted(a for a in starts if not any(a != b and a.startswith(b) for b in starts))
        self.core = commonprefix(self.beginnings)  # noqa: RUF071 (these are no paths)
        # The core stands first, since a pattern that starts with plain letters is much the quickest.
        ends = "|".join(each.removeprefix(self.core) for each in self.beginnings)
        self._like = re.compile(f"{self.core}(?<!{_LETTER}{self.core})(?:{ends}){_LETTER}*")

    def _quality(self, word: str) -> int:
        if word == self.typed:
            return EXACT
        if word in self._forms or (len(word) <= LONGEST and _stems(word) & self._stems):
            return FORM
        return BEGINNING if word.startswith(self.typed) else 0

    def in_text(self, folded: str) -> int:
        return max(map(self._quality, set(self._like.findall(folded))), default=0)

    def in_name(self, folded: str) -> int:
        quality = self.in_text(folded) or (PART if self.typed in folded else 0)
        return quality and quality + IN_A_NAME

    def first_in(self, folded: str) -> int | None:
        return next((found.start() for found in self._like.finditer(folded) if self._quality(found[0])), None)


class Query:
    """A match holds every word. Its score depends on nothing but its own name and text."""

    def __init__(self, typed: str) -> None:
        terms = search_terms(typed)
        self.text = " ".join(terms)
        words = dict.fromkeys(word[:LONGEST] for word in re.findall(f"{_LETTER}+", self.text))
        self.words = [Word(word) for word in list(words)[:10]]

    def __bool__(self) -> bool:
        return bool(self.words)

    def score(self, name: str = "", text: str = "") -> int:
        """Both are folded. 0 for no match; words that stand as they were typed earn one more."""
        total = 0
        for word in self.words:
            if not (quality := word.in_name(name) or word.in_text(text)):
                return 0
            total += quality
        return total + (len(self.words) > 1 and (self.text in name or self.text in text))
