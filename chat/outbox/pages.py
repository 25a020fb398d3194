"""Text as rows with a style each, cut into messages of the size that a service takes."""

import hashlib
import html
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

BOLD, STRUCK = "bold", "strikethrough"
PICTURE = "picture:"  # begins the digest of one
_SPARE = 6  # on each row, for its break and a service's marks of style


class Row(NamedTuple):
    text: str
    style: str = ""


@dataclass(frozen=True)
class Page:
    """One message: rows or a picture."""

    rows: tuple[Row, ...] = ()
    keyboard: tuple[tuple[tuple[str, str], ...], ...] = ()  # each button's label and data
    picture: str = ""  # a stored one's name

    @property
    def digest(self) -> str:
        return PICTURE * bool(self.picture) + hashlib.sha256(repr(self).encode()).hexdigest()[:16]


class Paper(NamedTuple):
    limit: int
    measure: Callable[[str], int]  # of one character


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", errors="replace")) // 2


def _fitting(line: str, room: int, paper: Paper) -> int:
    """How many of its characters fit."""
    return bisect_right(list(accumulate(map(paper.measure, line[: paper.limit]))), room - _SPARE)


def _trimmed(rows: list[Row]) -> tuple[Row, ...]:
    filled = [at for at, row in enumerate(rows) if row.text.strip()]
    return tuple(rows[filled[0] : filled[-1] + 1]) if filled else ()


def paginate(rows: Iterable[Row], paper: Paper) -> list[Page]:
    """A line is cut only if no message could hold it, and then between words."""
    pages, room = [list[Row]()], paper.limit
    for text, style in rows:
        for line in text.splitlines() or [""]:
            while (fits := _fitting(line, room, paper)) < len(line) or room < _SPARE:
                if _fitting(line, paper.limit, paper) < len(line):
                    cut = line.rfind(" ", fits // 2, fits) + 1 or fits
                    pages[-1].append(Row(line[:cut], style))
                    line = line[cut:]
                pages.append([])
                room = paper.limit
            pages[-1].append(Row(line, style))
            room -= sum(map(paper.measure, line)) + _SPARE
    return [Page(trimmed) for page in pages if (trimmed := _trimmed(page))]


_AS_TEXT = [
    (re.compile(pattern, re.DOTALL), text)
    for pattern, text in (
        (r'<button [^>]*class="tap"[^>]*>.*?</button>', ""),
        (r'<button [^>]*aria-checked="true"[^>]*>', "☑ "),
        (r'<button [^>]*aria-checked="false"[^>]*>', "☐ "),
        (r"<li[^>]*>\s*", "• "),
        (r"</t[dh]>\s*<t[dh][^>]*>", " · "),
        (r"(?:<br>|</tr>|</li>)\s*", "\n"),
        (r"(?:</p>|</h\d>|<hr>)\s*", "\n\n"),
        (r"""<(?:[^>"]|"[^"]*")*>""", ""),
        (r"\n{3,}", "\n\n"),
    )
]


def text_of(markup: str) -> str:
    """The words of rendered Markdown, in paragraphs. A string that is not marked as HTML is text already."""
    if not hasattr(markup, "__html__"):
        return markup
    text = str.__str__(markup)
    for pattern, replacement in _AS_TEXT:
        text = pattern.sub(replacement, text)
    return html.unescape(text).strip()
