"""Drawing live pages again, for a patch or at their own request: most of the work, and a table's all at once.

In the common pool they would share the interpreter, slow each other and every action, and all finish last.
Here one thread answers them in order, and never waits for the event loop in between.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from http import HTTPStatus
from io import BytesIO
from typing import Any, TypeVar

from a2wsgi.wsgi import build_environ
from django.db import close_old_connections

from config.protocol import App, Message, Receive, Scope, Send

Value = TypeVar("Value")

STUCK_SECONDS = 0.5  # while one page takes longer than this, later ones go to other threads


class RefreshLane:
    def __init__(self, handler: Callable[..., Any], others: App) -> None:
        self._handler, self._others = handler, others
        self._thread = ThreadPoolExecutor(1, "refreshes")
        self._busy_since: float | None = None
        self._waiting = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        messages = None
        if scope["method"] == "GET" and b"x-prival-refresh" in dict(scope["headers"]) and not self._stuck():
            messages = await self.run(self._answer, scope)
        if messages is None:
            return await self._others(scope, receive, send)
        for message in messages:
            await send(message)
        return None

    async def run(self, work: Callable[..., Value], *arguments: object) -> Value:
        def in_turn() -> Value:
            self._busy_since = time.monotonic()
            try:
                return work(*arguments)
            finally:
                if self._waiting <= 1:  # a table's patches take one connection from the pool, not one each
                    close_old_connections()
                self._busy_since = None

        def aside() -> Value:
            try:
                return work(*arguments)
            finally:
                close_old_connections()

        loop = asyncio.get_running_loop()
        if self._stuck():
            return await loop.run_in_executor(None, Context().run, aside)
        self._waiting += 1
        try:
            return await loop.run_in_executor(self._thread, Context().run, in_turn)
        finally:
            self._waiting -= 1

    def fetch(self, scope: Scope) -> bytes:
        """For work that `run` is doing. Empty, unless the view answers with a page."""
        start, body = self._answer(scope) or ({}, {})
        return body["body"] if start.get("status") == HTTPStatus.OK else b""

    def _stuck(self) -> bool:
        since = self._busy_since
        return since is not None and time.monotonic() - since > STUCK_SECONDS

    def _answer(self, scope: Any) -> list[Message] | None:
        """None for a file, which must not be held in memory whole."""
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status.split()[0])
            start["headers"] = [(k.lower().encode("latin1"), v.strip().encode("latin1")) for k, v in headers]

        no_body: Any = BytesIO()
        response = self._handler(build_environ(scope, no_body), start_response)
        try:
            if response.streaming:
                return None
            return [start, {"type": "http.response.body", "body": response.content}]
        finally:
            response.close()
