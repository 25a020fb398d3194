"""Ticking `- [ ] a task` in a text's source. A box is known by its place among those that its reader sees."""

import hashlib
import re

from campaigns.writing import gm_only

BOX = re.compile(r"(?<=\[)[ xX](?=\])")


def layout_of(text: str) -> str:
    """Changes with anything but the ticks, so that two people may tick at once."""
    return hashlib.sha256(BOX.sub(" ", text).encode()).hexdigest()[:12]


def ticked(text: str, box: int, *, done: bool, by_gm: bool) -> tuple[str, str, bool] | None:
    """The new text, the rest of that box's line as its reader sees it, and whether it is the GM's alone."""
    start = 0
    for piece in gm_only.pieces(text):
        for found in BOX.finditer(piece.source) if by_gm or piece.secret is None else ():
            if box == 0:
                at, words = start + found.start(), piece.source[found.end() + 1 :].partition("\n")[0]
                return f"{text[:at]}{'x' if done else ' '}{text[at + 1 :]}", words, piece.secret is not None
            box -= 1
        start += len(piece.source)
    return None
