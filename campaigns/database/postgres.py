"""PostgreSQL connections that notice a silent link. Only a site on PostgreSQL imports this."""

import socket
import threading
import time
from contextlib import suppress
from functools import cache
from typing import Any

import psycopg

DEADLINE_SECONDS = 10.0
_due: dict["Connection", float] = {}
_guard = threading.Lock()


class Connection(psycopg.Connection[Any]):
    """`execute` fails after DEADLINE_SECONDS. The pool's check and the relay's heartbeat go through it.

    Django's queries go through cursors and may take as long as they need. Keepalives guard those, but
    cannot see past a proxy that acknowledges packets and passes nothing on.
    """

    def execute(self, *args: Any, **kwargs: Any) -> Any:
        with _guard:
            _start_watchdog()
            _due[self] = time.monotonic() + DEADLINE_SECONDS
        try:
            return super().execute(*args, **kwargs)
        finally:
            with _guard:
                del _due[self]


@cache
def _start_watchdog() -> None:
    threading.Thread(target=_watch, name="deadlines", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(1)
        with _guard:
            for late in (each for each, due in _due.items() if due < time.monotonic()):
                # Whoever waits on the socket wakes with an OperationalError.
                with (
                    suppress(OSError, psycopg.Error),
                    socket.socket(fileno=socket.dup(late.fileno())) as link,
                ):
                    link.shutdown(socket.SHUT_RDWR)
