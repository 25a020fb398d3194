"""The one thread in which the bot uses the database, so that its work is done in order."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, close_old_connections, connections

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")
RETRY_SECONDS = 2


def _work(job: Callable[[], Value]) -> Value:
    try:
        return job()
    finally:
        close_old_connections()  # as after a request: PostgreSQL's goes back to the pool


class DatabaseThread:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "chat-database")

    async def do(
        self, job: Callable[Arguments, Value], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Value:
        """It waits for a database that is away, so a job must bear being done twice."""
        while True:
            try:
                return await asyncio.wrap_future(self._thread.submit(_work, partial(job, *args, **kwargs)))
            except (OperationalError, InterfaceError):
                await asyncio.sleep(RETRY_SECONDS)

    def close(self) -> None:
        self._thread.submit(connections.close_all)
        self._thread.shutdown()
