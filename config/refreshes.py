"""Live pages fetching themselves again: most of all requests, and a whole table's come at once.

In the common pool they would share the interpreter, slow each other and every action, and all finish last.
Here one thread answers them in order, and never waits for the event loop in between.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ

from config.protocol import App, Message, Receive, Scope, Send

STUCK_SECONDS = 0.5  # while one page takes longer than this, later ones go to the common pool


class RefreshLane:
    def __init__(self, handler: Callable[..., Any], others: App) -> None:
        self._handler, self._others = handler, others
        self._thread = ThreadPoolExecutor(1, "refreshes")
        self._busy_since: float | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        messages = None
        if scope["method"] == "GET" and b"x-prival-refresh" in dict(scope["headers"]) and not self._stuck():
            loop = asyncio.get_running_loop()
            messages = await loop.run_in_executor(self._thread, Context().run, self._answer, scope)
        if messages is None:
            return await self._others(scope, receive, send)
        for message in messages:
            await send(message)
        return None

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
        self._busy_since = time.monotonic()
        try:
            response = self._handler(build_environ(scope, no_body), start_response)
            try:
                if response.streaming:
                    return None
                return [start, {"type": "http.response.body", "body": response.content}]
            finally:
                response.close()
        finally:
            self._busy_since = None
