"""Live updates within one server process. A notice says which topics changed, never what they now hold."""

import asyncio
import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

# The view that authorises a stream hands it to config.streams in this response header.
GRANT_HEADER = "X-Prival-Stream"
BACKLOG = 100


@dataclass(frozen=True)
class Notice:
    campaign_id: int
    cursor: str
    topics: frozenset[str]
    author_id: int | None = None


@dataclass(eq=False)
class Stream:
    """One browser's connection. `None` in its queue ends it; the browser then reconnects and catches up."""

    user_id: int
    is_gm: Mapping[int, bool]  # by campaign
    loop: asyncio.AbstractEventLoop
    queue: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)

    def send(self, message: str | None) -> None:
        self.loop.call_soon_threadsafe(self._put, message)

    def _put(self, message: str | None) -> None:
        if self.queue.qsize() <= BACKLOG:
            self.queue.put_nowait(message if self.queue.qsize() < BACKLOG else None)


_lock = threading.Lock()
_streams: dict[int | None, set[Stream]] = {}  # by campaign, and all of them under None
_revocations = 0


def revocations() -> int:
    """How often access has changed. Read it before authorising a stream, and give it to `subscribe`."""
    return _revocations


def subscribe(stream: Stream, revocations_seen: int) -> bool:
    """Refuses if access has changed meanwhile: that `disconnect` missed this stream, whose grant is stale."""
    with _lock:
        if revocations_seen != _revocations:
            return False
        for key in (None, *stream.is_gm):
            _streams.setdefault(key, set()).add(stream)
        return True


def unsubscribe(stream: Stream) -> None:
    with _lock:
        for key in (None, *stream.is_gm):
            _streams.get(key, set()).discard(stream)


def _open_streams(campaign_id: int | None = None) -> list[Stream]:
    with _lock:
        return list(_streams.get(campaign_id, ()))


def publish(notice: Notice, reaches: Callable[[int, bool], bool]) -> None:
    """Tell the campaign's members for whom `reaches(user id, is GM)` holds.

    The author's own streams come last: pages are drawn in this order, and theirs has the action's reply.
    """
    content, author = {"cursor": notice.cursor, "topics": sorted(notice.topics)}, notice.author_id
    tell(notice.campaign_id, content, lambda user_id, is_gm: user_id != author and reaches(user_id, is_gm))
    tell(notice.campaign_id, content | {"own": True}, lambda user_id, _is_gm: user_id == author)


def tell(campaign_id: int, content: Mapping[str, object], reaches: Callable[[int, bool], bool]) -> None:
    message = json.dumps({"campaign": campaign_id, **content})
    for stream in _open_streams(campaign_id):
        if reaches(stream.user_id, stream.is_gm[campaign_id]):
            stream.send(message)


def disconnect(user_id: int | None = None) -> None:
    """End one user's streams, after their access has changed, or everyone's at shutdown."""
    global _revocations
    with _lock:
        _revocations += 1
    for stream in _open_streams():
        if user_id in (None, stream.user_id):
            stream.send(None)
