"""Reading an export of any row schema as one of today's."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import IO

from archives.checking import fault
from archives.tables import Row
from archives.zips import Limits, Reader
from combat.old_grids.conversion import CHANGE, CHARACTER, Conversion
from combat.old_grids.rows import GRID, NEW_TABLES, OLD_TABLES

_CAMPAIGN = 1  # as every export numbers it


@contextmanager
def _unchecked() -> Iterator[None]:
    """Rows are checked once they are converted, so the conversion may meet anything."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError):
        raise fault(GRID) from None


class CampaignReader(Reader):
    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        super().__init__(file, "campaign", limits)
        self._conversion: Conversion | None = None
        self.old_tables: tuple[str, ...] = ()  # those that it converts
        if self.manifest.get("rows") == 1:
            self.old_tables = OLD_TABLES
            with _unchecked():
                self._conversion = Conversion(_CAMPAIGN, super().rows, self._changes_to)

    def _changes_to(self, labels: tuple[str, ...]) -> Iterator[Row]:
        return (change for change in super().rows(CHANGE) if change.get("model") in labels)

    def rows(self, label: str) -> Iterator[Row]:
        stored = super().rows(label)
        return self._converted(label, stored, self._conversion) if self._conversion else stored

    def _converted(self, label: str, stored: Iterator[Row], conversion: Conversion) -> Iterator[Row]:
        with _unchecked():
            if label == CHANGE:
                yield from chain(map(conversion.change, stored), conversion.added)
            elif label == CHARACTER:
                yield from (r | {"hidden": False} if r["id"] in conversion.unhidden else r for r in stored)
            else:
                yield from stored
            if label in NEW_TABLES:
                yield from (row for table, row in conversion.rows() if table == label)
