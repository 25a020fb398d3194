"""The parts of a text that only the GM reads: `%%comments%%`, front matter, and `> [!secret]` callouts.

They are cut out of the source before anything else reads it. What is left open hides the rest of the text.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

_FRONT_MATTER = re.compile(
    r"[\s\ufeff]*+---[ \t]*\r?\n(.*?)^(?:---|\.\.\.)[ \t\r]*$", re.DOTALL | re.MULTILINE
)
_NEXT = re.compile(
    r"^[ \t]*+(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)"
    r"|^[ \t]*+>[ \t>]*+\[!(?:secret|gm|dm|тайна|секрет|мастер|мастеру)\][-+]?"
    r"(?P<callout>[^\n]*+(?:\n(?![ \t\r]*+$)[^\n]*+)*+)"
    r"|\\`|(?<!`)(?P<ticks>`{1,2}+)[^`\n]++(?P=ticks)(?!`)"  # code is shown as typed
    r"|%%(?P<comment>.*?)(?:%%|\Z)"
    r"|<!--(?P<html>.*?)(?:-->|\Z)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_LINE_END = re.compile(r"[ \t\r]*+(?:\n|\Z)")
_BLANK_LINES = re.compile(r"(?:[ \t\r]*+\n)*+")
_QUOTE_MARK = re.compile(r"^[ \t]*> ?", re.MULTILINE)
TEXTS_KEPT = 256
MOST_COMPARED = 2000  # lines, to find where a secret stood in an edited text


class Piece(NamedTuple):
    source: str
    secret: str | None = None  # its Markdown without the marks; None for a piece that everyone reads
    whole_lines: bool = False


def _spans(text: str) -> Iterator[tuple[int, int, str]]:
    at, fences_close = 0, True
    if front := _FRONT_MATTER.match(text):
        yield 0, (at := front.end()), front[1]
    while found := _NEXT.search(text, at):
        at = found.end()
        if found["fence"] and fences_close:
            mark = found["fence"][0]
            closing = re.compile(rf"\n[ \t]*+{mark}{{{len(found['fence'])},}}+[ \t\r]*+$", re.MULTILINE)
            closed = closing.search(text, at)
            at, fences_close = (closed.end(), True) if closed else (at, False)
        elif found["callout"] is not None:
            if found["callout"].count("%%") % 2:  # a comment that begins in it ends later
                at = end + 2 if (end := text.find("%%", at)) >= 0 else len(text)
            yield found.start(), at, _QUOTE_MARK.sub("", text[found.start("callout") : at])
        elif found.lastgroup in ("comment", "html"):
            yield found.start(), at, found[found.lastgroup]


def pieces(text: str) -> list[Piece]:
    """Their sources add up to the text. A secret on lines of its own takes them, and leaves no gap."""
    found, at = [], 0
    for start, end, secret in _spans(text):
        before = text[at:start]
        begins_line = start == 0 or text[start - 1] == "\n"
        line_end = _LINE_END.match(text, end) if begins_line else None
        if line_end:
            end = line_end.end()
            if start == 0 or text.endswith(("\n\n", "\n\r\n"), 0, start):
                end = _BLANK_LINES.match(text, end).end()  # type: ignore[union-attr]
        found += [Piece(before), Piece(text[start:end], secret, bool(line_end))]
        at = end
    return [piece for piece in (*found, Piece(text[at:])) if piece.source]


@lru_cache(maxsize=TEXTS_KEPT)
def front_matter(text: str) -> str:
    found = _FRONT_MATTER.match(text)
    return found[1] if found else ""


@lru_cache(maxsize=TEXTS_KEPT)
def public(text: str) -> str:
    return "".join(piece.source for piece in pieces(text) if piece.secret is None)


def has_secrets(text: str) -> bool:
    return len(public(text)) < len(text)


def secrets_in(text: str) -> list[str]:
    return [piece.secret.strip() for piece in pieces(text) if piece.secret is not None]


def as_read(text: str, *, by_gm: bool) -> str:
    """All of the source that may go to this reader."""
    return text if by_gm else public(text)


def _put_back(old: list[Piece], edited: str) -> str:
    """A secret stays where it was in a line that is unchanged, and else follows the changed lines."""
    was = "".join(piece.source for piece in old if piece.secret is None).split("\n")
    now = edited.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in now)]
    moved: dict[int, tuple[int, bool]] = {}  # by old line: its new offset, and whether it is the same
    for change, a, b, c, d in SequenceMatcher(None, was[:MOST_COMPARED], now[:MOST_COMPARED]).get_opcodes():
        same = change == "equal"
        moved |= {line: (starts[c + line - a if same else d], same) for line in range(a, b)}
    merged, at, line, column = [], 0, 0, 0
    for piece in old:
        if piece.secret is None:
            line += piece.source.count("\n")
            column = len(piece.source.rpartition("\n")[2]) + column * ("\n" not in piece.source)
            continue
        offset, same = moved.get(line, (len(edited), False))
        if line == column == 0 and piece.whole_lines:
            offset, same = 0, True
        offset = max(at, min(offset + column * same, len(edited)))
        in_place = same and (offset == len(edited) or not piece.whole_lines or piece.source.endswith("\n"))
        apart = f"{piece.source.strip()}\n" if offset < len(edited) else f"\n\n{piece.source.strip()}"
        merged += [edited[at:offset], piece.source if in_place else apart]
        at = offset
    return "".join([*merged, edited[at:]])


def with_secrets_of(original: str, edited: str) -> str:
    """A player has edited `public(original)`. Whatever they typed, the secrets are kept, and stay secret."""
    if not (kept := secrets_in(original)):
        return edited
    merged, every = _put_back(pieces(original), edited), [*kept, *secrets_in(edited)]
    if sorted(secrets_in(merged)) == sorted(every) and public(merged).strip() == public(edited).strip():
        return merged
    on_top = "".join(f"%%\n{re.sub('%(?=%)', '% ', secret)}\n%%\n\n" for secret in every)
    return on_top + public(edited)
