"""CSV in whatever encoding and with whatever separator it was saved."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from inventory.spreadsheets import limits
from inventory.spreadsheets.cells import Sheet, Unreadable, tidy

Knows = Callable[[str], bool]  # is this cell one of the labels that the caller looks for?

_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1251", "mac_cyrillic", "cp866", "koi8_r", "cp1252"),
]
_SEPARATORS = ",;\t|"
_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_FORMULA = re.compile(r"'*[=+\-@]")
_LIKE_A_DATE = re.compile(r"'*[0-9]{1,2}[./-][0-9]{1,4}")  # 7.62 and 12/70 are months to Excel
_SAMPLE = 20_000  # characters


def _labels_found(text: str, separator: str, knows: Knows) -> int:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return sum(knows(tidy(cell)) for row in islice(rows, 100) for cell in row if cell)


def _separator_of(sample: str, knows: Knows) -> str:
    """The one under which the most labels can be read."""
    scores, hint = {}, _HINT.match(sample)
    for separator in hint[1] if hint else _SEPARATORS:
        with suppress(csv.Error, ValueError):
            scores[separator] = _labels_found(sample, separator, knows)
    return max(scores, key=scores.__getitem__, default=",")


def _unescaped(cell: str) -> str:
    cell = tidy(cell)
    return (
        cell[1:] if cell.startswith("'") and (_FORMULA.match(cell) or _LIKE_A_DATE.fullmatch(cell)) else cell
    )


def read(data: bytes, knows: Knows) -> Sheet:
    decoded = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if decoded is None or "\0" in (text := str(decoded).rstrip("\x1a\0")):
        message = _(
            "This is not a CSV or XLSX file, or its encoding is unclear or damaged. Save it as CSV UTF-8."
        )
        raise Unreadable(message)
    if (damage := text.find("\ufffd")) >= 0:
        message = _("Line %(line)s has damaged characters. Save the file again as CSV UTF-8.")
        raise Unreadable(message % {"line": text.count("\n", 0, damage) + 1})
    separator = _separator_of(text[:_SAMPLE], knows)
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


def _written(cell: str | float, russian_excel: bool) -> str:
    if not isinstance(cell, str):
        return str(cell).replace(".", ",") if russian_excel else str(cell)
    return f"'{cell}" if _FORMULA.match(cell) or (russian_excel and _LIKE_A_DATE.fullmatch(cell)) else cell


def write(rows: Iterable[Sequence[str | float]], *, russian_excel: bool = False) -> str:
    """Text that a spreadsheet would take for a formula or a date gets an apostrophe, which `read` takes off.

    Russian Excel parts cells with semicolons, and its decimal mark is the comma.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if russian_excel else ",", lineterminator="\n")
    writer.writerows([_written(cell, russian_excel) for cell in row] for row in rows)
    return out.getvalue()
