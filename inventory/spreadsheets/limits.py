"""How large a file may be. Each limit is checked before the work that it guards."""

from django.utils.translation import gettext as _

from inventory.spreadsheets.cells import Unreadable

MEGABYTE = 2**20
MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED_BYTES = 50 * MEGABYTE
MOST_ROWS = 20_000
MOST_COLUMNS = 256


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreadable(_("The file is larger than %(most)s MB.") % {"most": MOST_BYTES // MEGABYTE})


def check_unpacked(size: int) -> None:
    if size > MOST_UNPACKED_BYTES:
        message = _("The workbook unpacks to more than %(most)s MB.")
        raise Unreadable(message % {"most": MOST_UNPACKED_BYTES // MEGABYTE})


def check_shape(rows: int, columns: int = 0) -> None:
    if rows > MOST_ROWS:
        raise Unreadable(_("The file has more than %(most)s rows. Split it.") % {"most": MOST_ROWS})
    if columns > MOST_COLUMNS:
        raise Unreadable(_("The file has more than %(most)s columns.") % {"most": MOST_COLUMNS})
