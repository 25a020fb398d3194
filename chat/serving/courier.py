"""A thread of each server process. While there is a token or a webhook, one on the whole site works."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.db import Error, close_old_connections, connection, connections

from chat.linking.selectors import Setup, setup, webhooks

LOOK_SECONDS = 1
STOP_SECONDS = 5
_LOCK = 0x50726976  # any number that nothing else in this database locks
_SILENCE_SECONDS = 30

logger = logging.getLogger("django.prival")


@contextmanager
def _sole_right() -> Iterator[Callable[[], object] | None]:
    """None if another process has it; else a check that raises once it is lost.

    An SQLite site has one process. PostgreSQL frees the lock when its holder dies or falls silent.
    """
    if connection.vendor != "postgresql":
        yield lambda: None
        return
    from campaigns.database.postgres import Connection  # an SQLite site may have no driver

    with (
        connection.wrap_database_errors,
        Connection.connect(**{**connection.get_connection_params(), "autocommit": True}) as holder,
    ):
        holder.execute(f"SET idle_session_timeout = '{_SILENCE_SECONDS}s'")
        [(is_ours,)] = holder.execute(f"SELECT pg_try_advisory_lock({_LOCK})")
        yield (lambda: holder.execute("SELECT 1")) if is_ours else None


def _wanted() -> Setup | None:
    try:
        found = setup()
        return found if found.token or webhooks().exists() else None
    finally:
        close_old_connections()


def _work(wanted: Setup, over: threading.Event) -> None:
    try:
        from chat.serving.shift import work  # with the libraries

        asyncio.run(work(wanted, over.is_set))
    except Exception:
        logger.exception("The bot stopped, and will start again")


def _serve(wanted: Setup, still_ours: Callable[[], object], stopping: threading.Event) -> None:
    over = threading.Event()
    shift = threading.Thread(target=_work, args=(wanted, over), name="chat", daemon=True)
    shift.start()
    try:
        while not stopping.wait(LOOK_SECONDS) and shift.is_alive() and _wanted() == wanted:
            still_ours()
    finally:
        has_failed = not shift.is_alive()
        over.set()
        shift.join()
    stopping.wait(STOP_SECONDS * has_failed)


def _watch(stopping: threading.Event) -> None:
    while not stopping.is_set():
        pause = LOOK_SECONDS
        with suppress(Error):  # the pages and /healthz tell of a database that is away
            if wanted := _wanted():
                with _sole_right() as still_ours:
                    if still_ours:
                        _serve(wanted, still_ours, stopping)
                    pause = 0 if still_ours else 3 * LOOK_SECONDS
        stopping.wait(pause)
    connections.close_all()


@contextmanager
def running() -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_watch, args=(stopping,), name="chat-watch", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(STOP_SECONDS)
