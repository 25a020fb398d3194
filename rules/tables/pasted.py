"""A pasted list as lines of words, without its bullets, tabs and bars."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from rules.expressions import MINUSES

_UNSEEN = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff]|(?<![^\0-\u2100])\u200d")  # emoji keep it
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w -]+:).*?\n---$", re.DOTALL | re.MULTILINE)
_RULE = re.compile(r"[\s|:]*[-=_*]{3}[-=_*\s|:]*|[\s:]*\|[\s|:]*-[-\s|:]*|[-\s:]*-[\s:]*\|[-\s|:]*")
_FURNITURE = re.compile(r"\s*(?:```\w*|\^[\w-]+)\s*")  # a code fence, and Obsidian's name for a block
_BULLET = re.compile(rf"\s*(?:[{MINUSES}*+]\s+(?:\[[ xX]\]\s)?|[•◦▪▫●○■·‣►\uf0a7\uf0b7]|-(?=[^\W\d]))\s*")
_CELL = re.compile(r"((?:\[\[[^\[\]]{1,200}\]\]|\\\||[^|])*)\|")
_NUMBERS = re.compile(rf"[0-9]{{1,4}}(?: ?(?:[{MINUSES}]|\.\.) ?[0-9]{{1,4}}|\+)?[.):]?")
_STRESS = re.compile(r"(\*{1,3}|__|~~)(?=\S)([^*_~]{1,500})\1(?![0-9])")


@dataclass(frozen=True)
class Line:
    number: int  # in the pasted text
    text: str  # a tab follows a first cell that holds only a number or a range
    bullet: bool = False
    indent: int = 0
    heading: bool = False  # by its Markdown


def _words(text: str) -> str:
    return " ".join(_STRESS.sub(r"\2", re.sub(r"<br ?/?>", " ", text)).replace("\\|", "|").split())


def _from_cells(cells: list[str]) -> Iterator[str]:
    """A book may print a long table in several pairs of columns, and a spreadsheet keep From and To apart."""
    cells = [cell for cell in map(_words, cells) if cell]
    numeric = [bool(_NUMBERS.fullmatch(cell)) for cell in cells]
    if numeric[:3] == [True, True, False] and cells[0].isdigit() and cells[1].isdigit():
        cells, numeric = [f"{cells[0]}-{cells[1]}", *cells[2:]], numeric[1:]
    if len(cells) > 2 and numeric == [True, False] * (len(cells) // 2):
        yield from map("\t".join, zip(cells[::2], cells[1::2], strict=True))
    elif numeric[:1] == [True] and cells[1:]:
        yield f"{cells[0]}\t{' · '.join(cells[1:])}"
    elif cells:
        yield " · ".join(cells)


def _with_whole_cells(text: str) -> list[tuple[int, str]]:
    """A spreadsheet puts quotation marks round a cell that has several lines."""
    if '\t"' in text:
        reader, found, done = csv.reader(io.StringIO(text), "excel-tab", strict=True), [], 0
        try:
            for cells in reader:
                found.append((done + 1, "\t".join(cells).replace("\n", " ")))
                done = reader.line_num
        except csv.Error:
            pass  # the quotation marks are a part of the words
        else:
            return found
    return list(enumerate(text.split("\n"), 1))


def lines_of(text: str) -> list[Line]:
    text = "\n".join(_UNSEEN.sub("", unicodedata.normalize("NFC", text)).splitlines())
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    raw = [
        (at, line) for at, line in _with_whole_cells(text) if line.strip() and not _FURNITURE.fullmatch(line)
    ]
    has_bars = any("|" in line and (_RULE.fullmatch(line) or line.lstrip()[0] == "|") for _at, line in raw)
    has_bars |= sum(bool(re.match(r"[^\[|]{1,12}\|", line)) for _at, line in raw) > len(raw) / 2
    lines = []
    for (at, line), (_next, following) in zip(raw, [*raw[1:], (0, "")], strict=False):
        if _RULE.fullmatch(line):
            continue
        hashes, bullet = re.match(r"\s*#{1,6}\s+", line), _BULLET.match(line)
        heading = bool(hashes or ("|" in following and _RULE.fullmatch(following)))
        indent = 0 if "\t" in line.strip() else len(line) - len(line.lstrip())
        mark = hashes or bullet
        line = line[mark.end() :] if mark and line[mark.end() :].strip() else line
        cells = _CELL.findall(f"{line}|") if has_bars else line.split("\t")
        lines += [Line(at, each, bool(bullet), indent, heading) for each in _from_cells(cells)]
    return lines
