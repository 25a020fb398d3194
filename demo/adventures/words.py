"""An adventure's texts, in Russian and English side by side."""

import re
from dataclasses import dataclass
from inspect import cleandoc

from django.utils.functional import lazy

from campaigns.words import in_language

# A line goes on the one above, unless either is blank, or it begins a list item, heading, quote or table row.
_WRAPPED = re.compile(r"(?<=\S)\n *(?![-*>#|] |#+ |\d+(?:[-–]\d+)?[.)] |%%)(?=\S)")


def t(ru: str, en: str) -> str:
    """In the GM's language. Indent and wrap a long text as you like: a blank line ends a paragraph."""
    return _WRAPPED.sub(" ", cleandoc(in_language(ru, en))).strip()


def rows(*pairs: tuple[str, str]) -> str:
    """A line each, as of a random table."""
    return "\n".join(t(*pair) for pair in pairs)


later = lazy(t, str)  # for a text that is written outside a function


@dataclass(frozen=True)
class Ref:
    """Something written. In an f-string, `{mill}` links to it, and so does `{mill:other words}`."""

    id: str
    name: str

    def __format__(self, label: str) -> str:
        return f"[[{self.name}|{label}]]" if label else f"[[{self.name}]]"
