"""Rows' numbers that are put in words, listed, quoted or written last, spelled again as `1-3`.

Each of these could be a part of a row's words, so they count only if together they run through a die.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from rules.expressions import MINUSES
from rules.tables.dice import NAMED, die_named
from rules.tables.pasted import Line

_DASHES = re.escape(MINUSES)
_N = "[0-9]{1,4}"
_RANGE = rf"(?P<low>{_N})(?: ?[{_DASHES}] ?(?P<high>{_N}))?"
_REST = rf"(?![0-9])[\s.):·{_DASHES}]*(?P<text>.*)"
_PLAIN = re.compile(rf"{_RANGE}(?P<up>\+)?(?=[\s.):;,]|$)[;,]?{_REST}")
_LEADS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf'"?{_RANGE}"?[,;]"(?P<quoted>.*)"',
        rf"(?:от |from )?(?P<low>{_N}) (?:до|to) (?P<high>{_N}){_REST}",
        rf"(?:≤|<=|до |up to ) ?(?P<high>{_N}){_REST}",
        rf"(?P<high>{_N}) (?:(?:или|и) (?:меньше|менее|ниже)|or (?:less|lower|under))\b{_REST}",
        rf"(?P<high>{_N})[{_DASHES}](?=[\s:])(?! [0-9]){_REST}",
        rf"(?P<up>≥|>=) ?(?P<low>{_N}){_REST}",
        rf"(?P<low>{_N}) (?P<up>(?:или|и) (?:больше|более|выше)|or (?:more|higher|over))\b{_REST}",
        rf"(?P<list>{_N}(?:(?:[,/] ?| (?:или|и|or|and) ){_N})+){_REST}",
        rf"(?P<low>{_N})[{_DASHES}](?P<high>{_N})(?: ?%|(?=(?-i:[A-ZА-ЯЁ]))){_REST}",
        rf"(?P<low>{_N}) ?%{_REST}",
    )
]
_LAST = re.compile(rf"(?P<text>.+?)(?: [·{_DASHES}] |: | \(){_RANGE}\)?")
_STARTS = {(2, 8), (2, 12), (3, 18)}  # besides 0 and 1


class _Numbered(NamedTuple):
    low: int | None  # None: from the die's lowest
    high: int
    spelled: str  # what follows the low number
    text: str
    is_unusual: bool


def _from(found: re.Match[str] | None, *, is_unusual: bool) -> _Numbered | None:
    parts = {name: value for name, value in found.groupdict().items() if value} if found else {}
    if listed := re.findall(_N, parts.get("list", "")):
        if any(int(after) != int(before) + 1 for before, after in pairwise(listed)):
            return None
        parts |= {"low": listed[0], "high": listed[-1]}
    if not (last := parts.get("high") or parts.get("low")):
        return None
    high, text = int(last) or 10 ** len(last), parts.get("text") or parts.get("quoted", "").replace('""', '"')
    low = int(parts["low"]) if "low" in parts and "high" in parts else high if "low" in parts else None
    return _Numbered(low, high, "+" if "up" in parts else f"-{high}", text, is_unusual)


def _leading(text: str) -> _Numbered | None:
    found = (_from(pattern.fullmatch(text), is_unusual=True) for pattern in _LEADS)
    return next(filter(None, found), None) or _from(_PLAIN.fullmatch(text), is_unusual=False)


def _trailing(text: str) -> _Numbered | None:
    """Bare numbers at the ends of rows are more likely prices or counts."""
    found = _LAST.fullmatch(text)
    return _from(found, is_unusual=bool(found and found["high"]))


def _run_through_a_die(spans: list[tuple[int, int]], least: int) -> bool:
    """Nearly: a small gap or overlap is a slip, which will be named."""
    first, last = spans[0][0], spans[-1][1]
    covered, width = sum(high - low + 1 for low, high in spans), last - first + 1
    begins = first <= least or (first, last) in _STARTS
    return begins and 4 * abs(covered - width) <= width and all(a[0] < b[0] for a, b in pairwise(spans))


def _respelled(lines: list[Line], numbered: Callable[[str], _Numbered | None]) -> list[Line] | None:
    headings = list(takewhile(lambda line: not numbered(line.text), lines))
    found = [row for line in lines[len(headings) :] if (row := numbered(line.text))]
    if len(found) < max(2, len(lines) - len(headings)) or len(headings) > 2:
        return None
    named = NAMED.search(" ".join(line.text for line in headings))
    least = min(die_named(named[0]).ways) if named else 1
    spans = [(least if row.low is None else row.low, row.high) for row in found]
    rising = spans if spans[0] < spans[-1] else spans[::-1]
    if not any(row.is_unusual for row in found) or not _run_through_a_die(rising, least):
        return None
    return headings + [
        replace(line, text=f"{low}{row.spelled}\t{row.text}")
        for line, row, (low, _high) in zip(lines[len(headings) :], found, spans, strict=True)
    ]


def respelled(lines: list[Line]) -> list[Line]:
    begin_with_numbers = all(_PLAIN.fullmatch(line.text) for line in lines[-2:])
    return _respelled(lines, _leading) or (not begin_with_numbers and _respelled(lines, _trailing)) or lines
