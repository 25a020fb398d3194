from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection

from archives import bins
from archives.site import keeping, sweeping
from campaigns.commands import FileCommand

_LOCK = int.from_bytes(b"prival")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Only PostgreSQL has several workers."""
    if connection.vendor != "postgresql":
        yield
        return
    connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_LOCK])
    try:
        yield
    finally:
        connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [_LOCK])


class Command(FileCommand):
    help = "Take today's backup if there is none, purge the bin, and sweep leftovers. `serve` does so itself."

    def handle(self, *args: Any, **options: Any) -> None:
        with _one_at_a_time():
            if keeping.daily_is_due():
                self.stdout.write(f"Backed up to {keeping.keep('daily')}")
            bins.purge()
            sweeping.sweep()
