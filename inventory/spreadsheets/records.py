"""Finding the table in a sheet, and reading its rows."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from inventory.spreadsheets import files
from inventory.spreadsheets.cells import Sheet, Unreadable, column_letter, label_key, quoted
from inventory.spreadsheets.tables import NAMES, PLAIN_HEADERS, Table, Values

_TOTALS = ("итого", "итог", "всего", "total", "totals", "sum")
_RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    cells: list[str]
    places: dict[str, int]  # by field name


@dataclass(frozen=True)
class Record:
    sheet: str
    number: int
    header: Header
    values: Values

    def place(self) -> str:
        row = _("row %(number)s") % {"number": self.number}
        return f"{quoted(self.sheet)}, {row}" if self.sheet else row


@dataclass
class Reading:
    table: Table
    records: list[Record] = field(default_factory=list)
    errors: list[tuple[Record, str]] = field(default_factory=list)
    notes: dict[str, None] = field(default_factory=dict)  # what was passed over, each said once

    def fail(self, record: Record, column: str | int, cause: object) -> None:
        """`column` is a field's name or a position."""
        if isinstance(column, int):
            title = column_letter(column)
        elif column in record.header.places:
            title = quoted(record.header.cells[record.header.places[column]])
        else:
            title = quoted(self.table.header(column))
        place = record.place()
        text = _("%(row)s, column %(column)s: %(cause)s")
        self.errors.append(
            (record, text % {"row": place[0].upper() + place[1:], "column": title, "cause": cause})
        )


def _headers_in(table: Table, cells: list[str]) -> int:
    """How many columns the row names; none unless the name is among them."""
    names = [table.field_under(cell) for cell in cells if cell]
    return sum(map(bool, names)) if any(name in NAMES for name in names) else 0


def _first_header(table: Table, sheet: Sheet) -> int | None:
    """Its row number. A line of a title block may say "Name" too, but names no second column."""
    name_alone = None
    for number, cells in enumerate(sheet.rows, 1):
        count = _headers_in(table, cells)
        if count > 1:
            return number
        if count and name_alone is None:
            name_alone = number
    return name_alone


def _is_total(table: Table, header: Header, cells: list[str]) -> bool:
    """A sum under the table, unless it has what a real row of that name would need."""
    first = next(filter(None, cells))
    needed = [x for name, x in header.places.items() if table.columns[name].required and x < len(cells)]
    return label_key(first) in _TOTALS and all(cells[x] in ("", first) for x in needed)


def _header(reading: Reading, sheet: Sheet, number: int) -> Header:
    header = Header(cells := sheet.rows[number - 1], {})
    for x, cell in enumerate(cells):
        if not cell:
            continue
        if (name := reading.table.field_under(cell)) is None:
            reading.notes[_("Column %(name)s is not known and was left out.") % {"name": quoted(cell)}] = None
        elif header.places.setdefault(name, x) != x:
            cause = _("%(name)s repeats an earlier column. Keep one of them.") % {"name": quoted(cell)}
            reading.fail(Record(sheet.title, number, header, {}), x, cause)
    # A plain "Name" or "Description" over Russian text means the Russian one.
    for english, russian in (("name_en", "name_ru"), ("description_en", "description_ru")):
        at = header.places.get(english)
        if at is not None and russian not in header.places and cells[at].title() in PLAIN_HEADERS[english]:
            texts = [row[at] for row in sheet.rows[number : number + 100] if len(row) > at and row[at]]
            if 2 * sum(bool(_RUSSIAN.search(text)) for text in texts) > len(texts):
                header.places[russian] = header.places.pop(english)
    return header


def _read_row(reading: Reading, record: Record, cells: list[str]) -> None:
    header, errors = record.header, len(reading.errors)
    for x, cell in enumerate(cells):
        if cell and x >= len(header.cells):
            reading.fail(record, x, _("%(text)s has no header above it.") % {"text": quoted(cell)})
            return
        if cell and not header.cells[x]:
            note = _("Column %(name)s is not known and was left out.") % {"name": column_letter(x)}
            reading.notes[note] = None
    if not any(cells[x] for x in header.places.values() if x < len(cells)):
        return
    for name, x in header.places.items():
        try:
            record.values[name] = reading.table.columns[name].read(cells[x] if x < len(cells) else "")
        except Unreadable as error:
            reading.fail(record, name, error)
    if len(reading.errors) == errors:
        reading.records.append(record)


def read_records(table: Table, data: bytes) -> Reading:
    """The rows of every sheet that has a header. Whatever stands above the header is a title."""
    reading, found = Reading(table), False
    for sheet in files.read(data, lambda cell: table.field_under(cell) is not None):
        if (top := _first_header(table, sheet)) is None:
            reading.notes[
                _("Sheet %(name)s has no table and was left out.") % {"name": quoted(sheet.title)}
            ] = None
            continue
        header, found = _header(reading, sheet, top), True
        for number, cells in enumerate(sheet.rows[top:], top + 1):
            if not "".join(cells).strip("`-=_"):  # or a rule that someone has drawn
                continue
            if cells == header.cells or 2 * _headers_in(table, cells) > sum(map(bool, cells)):
                header = _header(reading, sheet, number)
            elif _is_total(table, header, cells):
                reading.notes[_("Row %(row)s is a total and was left out.") % {"row": number}] = None
            else:
                _read_row(reading, Record(sheet.title, number, header, {}), cells)
    if not found:
        message = _(
            "No header row was found. One of its columns must be “Название” or “Name”. "
            "If one is, the file's encoding is unclear or damaged: save it again as CSV UTF-8 or XLSX."
        )
        raise Unreadable(message)
    return reading
