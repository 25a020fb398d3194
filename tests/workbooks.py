"""Spreadsheets for tests."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook, load_workbook


def xlsx(*sheets, formats=None):
    """Each sheet is a list of rows. `formats` are number formats by address, on the first."""
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
    for address, pattern in (formats or {}).items():
        book.worksheets[0][address].number_format = pattern
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def cells_of(data):
    return [cell for row in load_workbook(io.BytesIO(data)).active for cell in row if cell.value is not None]


def upload(data):
    return {"file": SimpleUploadedFile("table", data)}
