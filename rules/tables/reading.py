"""What a pasted list means: its heading, its die, its rows, and what is wrong with their numbers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, pairwise

from rules.errors import RuleError, gettext_noop
from rules.expressions import MINUSES
from rules.tables.dice import NAMED, TableDie, die_for, die_named
from rules.tables.pasted import Line, lines_of
from rules.tables.respelling import respelled
from rules.text import fold

MOST_LETTERS = 50_000
MOST_ROWS = 1000
MOST_FAULTS = 10

_DASH = rf"(?:[{MINUSES}]{{1,2}}|\.\.\.?|…)"
_AFTER = rf"(?:(?P<mark>\t|[.):\]]{{1,2}}(?![0-9])|;|,(?![0-9 ])| ?[{MINUSES}=→]+ |$)| )\s*(?P<text>.*)"
# `1 — 3 dogs` is either a range, or the first row. The reading with fewer faults wins.
_LEADS = [
    re.compile(rf"[(\[№#]?(?P<low>[0-9]{{1,4}})(?:{to}(?P<high>[0-9]{{1,4}})|(?P<up>\+))?{_AFTER}")
    for to in (f" ?{_DASH} ?", _DASH)
]
_FILLER = re.compile(
    r"\b(?:roll|dice|die|result|бросок|бросьте|брось|кость|кубик|результат)\b", re.IGNORECASE
)
_QUIET = re.compile(
    r"(?:ничего|никого|пусто|тихо|все тихо|нет встречи|без встреч|без происшествий|ничего не происходит"
    r"|nothing|nobody|none|quiet|all quiet|no encounter|nothing happens)?\W*"
)


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str
    line: int

    @property
    def span(self) -> str:
        return _span(self.low, self.high)


@dataclass(frozen=True)
class Table:
    title: str
    headings: tuple[str, ...]  # the lines that were not taken for rows
    die: TableDie
    rows: tuple[Row, ...]
    faults: tuple[RuleError, ...]  # it cannot be rolled with any
    joined: tuple[int, ...]  # the lines that were taken to continue the row above

    def row_for(self, result: int) -> Row:
        return next(row for row in self.rows if row.low <= result <= row.high)

    def chance_of(self, row: Row) -> Fraction:
        ways = self.die.ways
        return Fraction(sum(ways.get(each, 0) for each in range(row.low, row.high + 1)), sum(ways.values()))


def is_quiet(text: str) -> bool:
    """As an encounter, such a row halts nobody."""
    return bool(_QUIET.fullmatch(fold(text)))


def _span(low: int, high: int) -> str:
    return f"{low}–{high}" if low != high else str(low)


def _runs(results: Iterable[int]) -> str:
    runs = ([each for _at, each in run] for _, run in groupby(enumerate(results), lambda p: p[1] - p[0]))
    return ", ".join(_span(run[0], run[-1]) for run in runs)[:200]


def _faults(die: TableDie, rows: list[Row]) -> Iterator[RuleError]:
    lines, most = defaultdict(list), max(die.ways)
    for row in rows:
        results = [each for each in range(row.low, min(row.high, most) + 1) if each in die.ways]
        for each in results:
            lines[each].append(row.line)
        if row.low > row.high:
            yield RuleError(
                gettext_noop("Line %(line)s: %(span)s runs backwards."), line=row.line, span=row.span
            )
        elif not results or row.high > most:
            text = gettext_noop("Line %(line)s: %(span)s is beyond %(die)s.")
            yield RuleError(text, line=row.line, span=row.span, die=die.name)
        elif not row.text:
            yield RuleError(gettext_noop("Line %(line)s has a number and no words."), line=row.line)
    if gaps := [each for each in die.ways if each not in lines]:
        yield RuleError(
            gettext_noop("A gap: no row for %(span)s on %(die)s."), span=_runs(gaps), die=die.name
        )
    shared = defaultdict(list)
    for each in sorted(lines):
        for pair in pairwise(lines[each][:3]):
            shared[pair].append(each)
    for (one, other), results in shared.items():
        text = gettext_noop("An overlap: %(span)s is in lines %(one)s and %(other)s.")
        yield RuleError(text, span=_runs(results), one=one, other=other)


def _spans(leads: list[re.Match[str]]) -> list[tuple[int, int]]:
    """`00` is a hundred and `0` is ten, except where the table begins with them."""

    def value(digits: str, first: bool) -> int:
        return int(digits) or (0 if first else 10 ** len(digits))

    lows = [value(lead["low"], not at) for at, lead in enumerate(leads)]
    return [(low, value(m["high"], False) if m["high"] else low) for low, m in zip(lows, leads, strict=True)]


def _are_numbers(leads: list[re.Match[str]], lines: int, named: str) -> bool:
    """Whether they number the rows, or merely begin them, as in `3 bandits`."""
    spans, marked = _spans(leads), sum(lead["mark"] is not None for lead in leads)
    if len(leads) == 1:
        return lines == 1 and (spans[0][0] == 1 or bool(named)) and bool(marked or leads[0]["high"])
    if marked == len(leads):
        return True
    covered, (first, _high) = sum(high - low + 1 for low, high in spans), min(spans)
    ways, most = die_named(named).ways if named else {}, max(high for _low, high in spans)
    if first == min(ways, default=1) and covered == most - first + 1 and len({*spans}) == len(spans):
        return True
    if spans != sorted(spans) or 2 * len(leads) < lines:
        return False
    if named:
        return len(ways) != lines or most <= max(ways)
    has_ranges, starts = any(lead["high"] for lead in leads), min(die_for(spans).ways) == first
    return (has_ranges and len(leads) == lines) or (starts and 4 * covered >= 3 * len(die_for(spans).ways))


def _numbered(lines: list[Line], named: str, pattern: re.Pattern[str]) -> tuple[TableDie, list[Row]] | None:
    found = [pattern.fullmatch(line.text) for line in lines]
    if 2 * sum(bool(lead and lead["mark"] is not None) for lead in found) > sum(map(bool, found)):
        last = 0  # among `1.` and `2.`, a line that begins with a bare number out of turn continues its row
        for at, lead in enumerate(found):
            if lead and (lead["mark"] is not None or int(lead["low"]) == last + 1):
                last = int(lead["high"] or lead["low"])
            else:
                found[at] = None
    leads = [lead for lead in found if lead]
    if not found[0] or not _are_numbers(leads, len(lines), named):
        return None
    spans = _spans(leads)
    if set(spans) == {(1, 1)}:  # Markdown counts for itself
        spans = [(each, each) for each in range(1, len(leads) + 1)]
    die, unread, rows = die_for(spans, named), iter(spans), []
    for line, lead in zip(lines, found, strict=True):
        if lead:
            low, high = next(unread)
            rows.append(Row(low, max(low, *die.ways) if lead["up"] else high, lead["text"], line.number))
        else:
            rows[-1] = _continued(rows[-1], line)
    return die, rows


def _continued(row: Row, line: Line) -> Row:
    return Row(row.low, row.high, " ".join(f"{row.text} {line.text}".split()), row.line)


def _plain(lines: list[Line], named: str) -> tuple[TableDie, list[Row]]:
    """Under bullets, a line that is indented or has none continues its row."""
    rows: list[Row] = []
    for line in lines:
        if rows and lines[0].bullet and (line.indent > lines[0].indent + 1 or not line.bullet):
            rows[-1] = _continued(rows[-1], line)
        else:
            rows.append(_continued(Row(0, 0, "", line.number), line))
    die = die_named(named or f"d{min(len(rows), MOST_ROWS)}", as_digits=bool(named) and len(rows) != 66)
    results = [*die.ways, *range(max(die.ways) + 1, max(die.ways) + 1 + len(rows))]
    return die, [Row(each, each, row.text, row.line) for each, row in zip(results, rows, strict=False)]


def _is_heading(line: Line, rest: list[Line]) -> bool:
    die = NAMED.search(line.text)
    words = _FILLER.sub("", NAMED.sub("", line.text)).strip(" ·:()[]`.")
    if line.heading or (die and not words and not NAMED.fullmatch(rest[0].text)):
        return True
    if line.bullet or _LEADS[0].fullmatch(line.text):
        return False
    if line.text.endswith(":") or rest[0].bullet or rest[0].heading or NAMED.fullmatch(rest[0].text):
        return not NAMED.fullmatch(line.text)
    below = [rest, rest[1:]] if rest[2:] else [rest] if rest[1:] or die else []
    if any(_numbered(lines, die[0] if die else "", _LEADS[0]) for lines in below):
        return True
    # `d6 Rumours` over six rows, but not `d6 rats` among its like
    alone = die and not any(NAMED.match(other.text) for other in rest) and not die[0][0].isdigit()
    apart = die and (f"({die[0]})" in line.text or line.text[die.end() :].lstrip(" ·:")[:1].isupper())
    return bool(die and (alone or apart) and len(die_named(die[0]).ways) == len(rest))


def _title(headings: list[Line]) -> str:
    titles = (
        _FILLER.sub("", NAMED.sub("", line.text)).replace("()", "").strip(" ·:`-—") for line in headings
    )
    return next((" ".join(title.split()) for title in titles if re.search(r"\w", title)), "")


@lru_cache(maxsize=128)
def read(text: str) -> Table:
    if len(text) > MOST_LETTERS:
        raise RuleError(gettext_noop("A table holds at most %(most)s characters."), most=MOST_LETTERS)
    lines, headings = lines_of(text), list[Line]()
    if len(lines) > 3 * MOST_ROWS:
        raise RuleError(gettext_noop("A table holds at most %(most)s rows."), most=MOST_ROWS)
    lines = respelled(lines)
    while len(lines) > 1 and len(headings) < 4 and _is_heading(lines[0], lines[1:]):
        headings.append(lines.pop(0))
    if not (lines := [line for line in lines if not line.heading or _LEADS[0].fullmatch(line.text)]):
        raise RuleError(gettext_noop("Paste a list, with one row on each line."))
    named = next((found[0] for line in headings[::-1] if (found := NAMED.search(line.text))), "")
    readings = [each for lead in _LEADS if (each := _numbered(lines, named, lead))] or [_plain(lines, named)]
    if len(readings[0][1]) > MOST_ROWS:
        raise RuleError(gettext_noop("A table holds at most %(most)s rows."), most=MOST_ROWS)
    judged = [(list(_faults(die, rows)), die, rows) for die, rows in readings]
    faults, die, rows = min(judged, key=lambda each: len(each[0])) if judged[-1][0] else judged[-1]
    starts = {row.line for row in rows}
    joined = tuple(line.number for line in lines if line.number not in starts)
    rows.sort(key=lambda row: row.low)
    return Table(
        _title(headings),
        tuple(line.text for line in headings),
        die,
        tuple(rows),
        tuple(faults[:MOST_FAULTS]),
        joined,
    )
