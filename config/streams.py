"""Server-sent events without a thread or a database connection for each listener.

An ordinary view authorises the request and answers with a grant in a header. This wrapper swallows that
answer and keeps the connection open in the event loop instead. A notice brings the patches of the pages
that the stream's address names (config/patches.py).

Some proxies hold a response back until it ends. A browser behind one asks for `?poll`: the same stream,
which ends as soon as it has told something.
"""

import asyncio
import json
import struct
import zlib
from collections.abc import AsyncIterator
from itertools import takewhile
from typing import Any

from campaigns.updates import live
from config.patches import OpenPage, pages_named
from config.protocol import App, Message, Receive, Scope, Send
from config.refreshes import RefreshLane

PING_SECONDS = 15.0
LATEST_BYTES = 2048  # a patch is much like the one before it
_PING = "event: ping\ndata: 1\n\n"  # a browser drops an event that has no data
_GRANT = live.GRANT_HEADER.lower().encode()
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),  # or nginx would hold notices back
]


class _Gzip:
    """One gzip body. Between events a connection holds only its latest text, not a compressor's 256 kB."""

    def __init__(self) -> None:
        self._head, self._checksum, self._length = b"\x1f\x8b\x08\0\0\0\0\0\0\xff", 0, 0
        self._latest = b""

    def pack(self, text: bytes) -> bytes:
        head, self._head, packer = (
            self._head,
            b"",
            zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=self._latest),
        )
        self._latest = (self._latest + text)[-LATEST_BYTES:]
        self._checksum, self._length = zlib.crc32(text, self._checksum), self._length + len(text)
        return head + packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH)

    def end(self) -> bytes:
        last_block = zlib.compress(b"", wbits=-zlib.MAX_WBITS)
        return self._head + last_block + struct.pack("<II", self._checksum, self._length % 2**32)


def live_streams(app: App, lane: RefreshLane) -> App:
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
            await _serve(scope, json.loads(grant), revocations_seen, lane, receive, send)

    return wrapper


async def _serve(
    scope: Scope,
    grant: dict[str, Any],
    revocations_seen: int,
    lane: RefreshLane,
    receive: Receive,
    send: Send,
) -> None:
    stream = live.Stream(grant["user"], dict(grant["is_gm"]), asyncio.get_running_loop())
    pages, is_poll = pages_named(scope), b"poll" in scope["query_string"].split(b"&")
    gzip = _Gzip() if pages and b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b"") else None
    headers = [*_HEADERS, (b"content-encoding", b"gzip")] if gzip else _HEADERS
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    if live.subscribe(stream, revocations_seen):  # or else the browser reconnects, and is authorised afresh
        watcher = asyncio.create_task(_end_on_disconnect(stream, receive))
        try:
            async for event in _events(stream, pages, lane, is_poll):
                body = gzip.pack(event.encode()) if gzip else event.encode()
                await send({"type": "http.response.body", "body": body, "more_body": True})
        finally:
            live.unsubscribe(stream)
            watcher.cancel()
    await send({"type": "http.response.body", "body": gzip.end() if gzip else b""})


async def _events(
    stream: live.Stream, pages: list[OpenPage], lane: RefreshLane, is_poll: bool
) -> AsyncIterator[str]:
    # The page catches up when it hears this, so nothing falls between catching up and subscribing.
    yield f"event: hello\ndata: {json.dumps(sorted(stream.is_gm))}\n\n"
    for page in pages:
        yield await _first_patch(page, lane)
    if pages:
        yield _PING  # large patches may push the greeting through a proxy's buffer, but this stays behind
    while True:
        messages = await _waiting(stream)
        if not messages:
            yield _PING
        notices = [json.loads(message) for message in takewhile(bool, messages)]
        has_told = not notices or "moved" not in notices[-1]  # a move's notice is about to follow
        while notices and "topics" not in notices[0]:
            yield _event(notices.pop(0))
            await asyncio.sleep(0)  # the table's other streams tell theirs too, before any page is drawn
        for page in pages:
            await _add_patch(page, notices, lane)
        for notice in notices:
            if "moved" not in notice:  # the patch may be newer
                yield _event(notice)
        if (is_poll and has_told) or None in messages:
            return


async def _first_patch(page: OpenPage, lane: RefreshLane) -> str:
    """The page's whole text. As a variable of `_events`, it would last as long as the stream."""
    first = await lane.run(page.patch, None, lane.fetch)
    return _event({"campaign": page.campaign_id, "pages": {page.key: first}})


async def _waiting(stream: live.Stream) -> list[Any]:
    """All that is in its queue, as soon as anything is; or nothing, when it is time for a ping."""
    try:
        async with asyncio.timeout(PING_SECONDS):
            first = await stream.queue.get()
    except TimeoutError:
        return []
    return [first, *(stream.queue.get_nowait() for _ in range(stream.queue.qsize()))]


async def _add_patch(page: OpenPage, notices: list[dict[str, Any]], lane: RefreshLane) -> None:
    """One patch serves all the notices that have piled up. One's own action redraws every region."""
    own = [notice for notice in notices if notice["campaign"] == page.campaign_id and "topics" in notice]
    topics = None if any("own" in each for each in own) else {t for each in own for t in each["topics"]}
    if own and page.follows(topics) and (patch := await lane.run(page.patch, topics, lane.fetch)):
        if patch["cursor"] == own[0]["cursor"]:
            del patch["cursor"]
        for notice in own:
            notice.setdefault("pages", {})[page.key] = patch if notice is own[0] else {}


def _event(content: dict[str, Any]) -> str:
    return f"data: {json.dumps(content, ensure_ascii=False, separators=(',', ':'))}\n\n"


async def _end_on_disconnect(stream: live.Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.send(None)
