"""From a file's bytes to its cells, and a table's cells to a download."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from inventory.spreadsheets import csv_files, limits, xlsx_files
from inventory.spreadsheets.cells import Sheet, Unreadable

CONTENT_TYPES = {"csv": "text/csv; charset=utf-8", "xlsx": xlsx_files.CONTENT_TYPE}


def read(data: bytes, knows: csv_files.Knows) -> list[Sheet]:
    """The kind of file is told by its contents, since people rename them."""
    limits.check_bytes(len(data))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(_("This is an old XLS file, or it has a password. Save it as XLSX or CSV."))
    sheets = xlsx_files.read(data) if data.startswith(b"PK\x03\x04") else [csv_files.read(data, knows)]
    if not any(any(row) for sheet in sheets for row in sheet.rows):
        raise Unreadable(_("The file is empty."))
    return sheets


def write(rows: list[list[str | float]], extension: str, *, russian_excel: bool = False) -> bytes:
    if extension == "xlsx":
        return xlsx_files.write(rows)
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    return csv_files.write(rows, russian_excel=russian_excel).encode("utf-8-sig")


def download(data: bytes, name: str, extension: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{name}.{extension}")
    return HttpResponse(data, CONTENT_TYPES[extension], headers={"Content-Disposition": disposition})
