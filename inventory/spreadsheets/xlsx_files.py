"""XLSX workbooks. openpyxl parses their XML through defusedxml. It is slow, so it is imported late."""

import io
import re
import warnings
from collections.abc import Sequence
from datetime import date
from itertools import islice
from typing import TYPE_CHECKING, Any
from zipfile import ZipFile

from django.utils.translation import gettext as _

from inventory.spreadsheets import limits
from inventory.spreadsheets.cells import Broken, Sheet, Unreadable, column_letter, tidy

if TYPE_CHECKING:
    from openpyxl import Workbook

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_VALUE = re.compile(rb"<(?:\w+:)?(?:v|is)[ >]")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")


def _survey(data: bytes) -> bool:
    """Check the limits without parsing anything. Returns whether there are formulas."""
    with ZipFile(io.BytesIO(data)) as archive:
        limits.check_unpacked(sum(member.file_size for member in archive.infolist()))
        parts = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
    limits.check_shape(sum(bool(_VALUE.search(row)) for part in parts for row in _ROW_END.split(part)))
    return any(_FORMULA.search(part) for part in parts)


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Broken(value)
    if isinstance(value, str):
        return tidy(value.replace("_x000D_", ""))
    if isinstance(value, date):
        return f"{value:%d.%m.%Y}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    # A % in quotes or after a backslash is only decoration: it does not scale the number.
    shown_as = cell.number_format or ""
    percent = "%" in shown_as and "%" in re.sub(r'"[^"]*"|\\.', "", shown_as)
    number = f"{value * 100 if percent else value:.9f}".rstrip("0").rstrip(".")
    return number + "%" * percent


def _cells(data: bytes, *, data_only: bool) -> dict[str, list[Sequence[Any]]]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
    sheets: dict[str, list[Sequence[Any]]] = {}
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs state them wrongly
            rows = sheets[sheet.title] = []
            cells = sheet.iter_rows()
            for row in islice(cells, limits.MOST_ROWS):
                if any(cell.value is not None for cell in row[limits.MOST_COLUMNS :]):
                    limits.check_shape(0, len(row))
                rows.append(row[: limits.MOST_COLUMNS])
            # Formatted but empty rows may run on to the last row that a worksheet can have.
            if any(cell.value is not None for row in islice(cells, 2**20) for cell in row):
                limits.check_shape(limits.MOST_ROWS + 1)
    return sheets


def _sheets(data: bytes) -> list[Sheet]:
    has_formulas = _survey(data)
    values = _cells(data, data_only=True)
    texts = {title: [[_text(cell) for cell in row] for row in rows] for title, rows in values.items()}
    for title, rows in _cells(data, data_only=False).items() if has_formulas else ():
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                result = values[title][y][x]
                if cell.data_type == "f" and result.value is None and result.data_type != "str":
                    texts[title][y][x] = Broken(getattr(cell.value, "text", cell.value))
    filled = {title: rows for title, rows in texts.items() if any(map(any, rows))}
    return [Sheet(title if len(filled) > 1 else "", rows) for title, rows in filled.items()]


def read(data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            return _sheets(data)
    except Unreadable:
        raise
    except Exception as error:  # a damaged archive fails in zipfile, zlib, the XML parser or openpyxl
        raise Unreadable(_("The workbook cannot be opened. Save it again as XLSX or CSV.")) from error


def put(sheet: Any, row: int, column: int, value: str | float) -> Any:
    """Write a cell. Text stays text, even when it looks like a formula or an error."""
    cell = sheet.cell(row, column, tidy(value) if isinstance(value, str) else value)
    if isinstance(value, str):
        cell.data_type = "s"
        if cell.value.startswith(("=", "+", "-", "@")):
            cell.quotePrefix = True
    return cell


def saved(book: "Workbook") -> bytes:
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def write(rows: Sequence[Sequence[str | float]]) -> bytes:
    """A table whose header and names stay in sight."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    for y, row in enumerate(rows, 1):
        for x, value in enumerate(row, 1):
            if value != "":
                put(sheet, y, x, value)
    for x, cell in enumerate(sheet[1]):
        cell.font = Font(bold=True)
        sheet.column_dimensions[column_letter(x)].width = min(40, 3 + max(len(str(row[x])) for row in rows))
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    return saved(book)
