"""CSV in whatever encoding and with whatever separator it was saved."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext as _

from inventory.spreadsheets import limits
from inventory.spreadsheets.cells import Sheet, Unreadable, tidy

Knows = Callable[[str], bool]  # is this cell one of the labels that the caller looks for?

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CYRILLIC = ("cp1251", "mac-cyrillic", "cp866", "koi8-r")
_SEPARATORS = ",;\t|"
_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_FORMULA = re.compile(r"'*[=+\-@]")
_SAMPLE = 20_000  # characters


def _encodings(data: bytes) -> Sequence[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    head = data[:_SAMPLE]
    if head.count(0) > len(head) // 20:
        return ["utf-16-le", "utf-16-be"]
    as_utf8 = data.decode(errors="replace")
    if as_utf8.count("\ufffd") <= len(re.findall("[а-я]", as_utf8[:_SAMPLE])) // 2:
        return ["utf-8"]
    # Russian words are runs of high bytes; Western accents stand alone.
    return _CYRILLIC if re.search(rb"[\x80-\xff]{2}", data) else ["cp1252"]


def _labels_found(text: str, separator: str, knows: Knows) -> int:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return sum(knows(tidy(cell)) for row in islice(rows, 100) for cell in row if cell)


def _format_of(data: bytes, knows: Knows) -> tuple[str, str]:
    """The encoding and separator under which the most labels can be read."""
    scores = {}
    for encoding in _encodings(data):
        sample = data[:_SAMPLE].decode(encoding, "replace")
        hint = _HINT.match(sample)
        for separator in hint[1] if hint else _SEPARATORS:
            with suppress(csv.Error, ValueError):
                scores[encoding, separator] = _labels_found(sample, separator, knows)
    return max(scores, key=scores.__getitem__, default=("utf-8", ","))


def _unescaped(cell: str) -> str:
    cell = tidy(cell)
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def read(data: bytes, knows: Knows) -> Sheet:
    encoding, separator = _format_of(data, knows)
    text = data.decode(encoding, "replace").rstrip("\x1a\0")
    if "\0" in text:
        raise Unreadable(_("This is not a CSV or XLSX file."))
    if (damage := text.find("\ufffd")) >= 0:
        message = _("Line %(line)s has damaged characters. Save the file again as CSV UTF-8.")
        raise Unreadable(message % {"line": text.count("\n", 0, damage) + 1})
    if hint := _HINT.match(text):
        text = text[hint.end() :]
    lines = io.StringIO(text.replace("\r\r\n", "\n"), newline="")
    rows: list[list[str]] = []
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            if any(row) or len(rows) <= limits.MOST_ROWS:
                rows.append(row)
            if any(row):
                limits.check_shape(len(rows), len(row))
    except csv.Error:
        message = _("Row %(row)s: a quotation mark is not closed, or text follows the closing one.")
        raise Unreadable(message % {"row": len(rows) + 1}) from None
    return Sheet("", [[cell and _unescaped(cell) for cell in row] for row in rows])


def write(rows: Iterable[Sequence[str | float]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which `read` takes off again."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return out.getvalue()
