"""Server-sent events without a thread or a database connection for each listener.

An ordinary view authorises the request and answers with a grant in a header. This wrapper swallows that
answer and keeps the connection open in the event loop instead.

Some proxies hold a response back until it ends. A browser behind one asks for `?poll`: the same stream,
which ends as soon as it has told something.
"""

import asyncio
import json
from typing import Any

from campaigns.updates import live
from config.protocol import App, Message, Receive, Scope, Send

PING_SECONDS = 15.0
_GRANT = live.GRANT_HEADER.lower().encode()
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),  # or nginx would hold notices back
]


def live_streams(app: App) -> App:
    async def wrapper(scope: Scope, receive: Receive, send: Send) -> None:
        revocations_seen = live.revocations()
        grant = None

        async def unless_granted(message: Message) -> None:
            nonlocal grant
            if message["type"] == "http.response.start":
                grant = dict(message["headers"]).get(_GRANT)
            if grant is None:
                await send(message)

        await app(scope, receive, unless_granted)
        if grant is not None:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            is_poll = b"poll" in scope["query_string"].split(b"&")
            await _listen(json.loads(grant), revocations_seen, receive, send, is_poll)
            await send({"type": "http.response.body"})

    return wrapper


async def _listen(
    grant: dict[str, Any], revocations_seen: int, receive: Receive, send: Send, is_poll: bool
) -> None:
    stream = live.Stream(grant["user"], dict(grant["is_gm"]), asyncio.get_running_loop())
    if not live.subscribe(stream, revocations_seen):
        return  # the browser reconnects, and is authorised afresh
    watcher = asyncio.create_task(_end_on_disconnect(stream, receive))
    try:
        # The page catches up when it hears this, so nothing falls between catching up and subscribing.
        event: str | None = f"event: hello\ndata: {json.dumps(sorted(stream.is_gm))}\n\n"
        while event is not None:
            await send({"type": "http.response.body", "body": event.encode(), "more_body": True})
            event = await _next_event(stream)
            if is_poll:
                stream.send(None)
    finally:
        live.unsubscribe(stream)
        watcher.cancel()


async def _next_event(stream: live.Stream) -> str | None:
    try:
        async with asyncio.timeout(PING_SECONDS):
            notice = await stream.queue.get()
    except TimeoutError:
        return "event: ping\ndata: 1\n\n"  # a browser drops an event that has no data
    return None if notice is None else f"data: {notice}\n\n"


async def _end_on_disconnect(stream: live.Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.send(None)
