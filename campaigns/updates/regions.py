"""A page's live regions: the elements with an `id` and the topics that they follow in `data-live`.

They are found in finished HTML, where a user's text cannot be taken for a tag or an attribute.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from django.http import HttpRequest

# On the server's own request for an open page: the ids of the regions that need not be drawn.
KEPT_HEADER = "X-Prival-Kept"
_KEPT = "HTTP_X_PRIVAL_KEPT"
_TOPICS = re.compile(rb'data-live="([^"]*)"')
_NAME = re.compile(rb"<(\w+)")
_ID = re.compile(rb'\sid="([^"]+)"')


def is_for_a_patch(request: HttpRequest | None) -> bool:
    return request is not None and _KEPT in request.META


def leave_out(request: HttpRequest, region_ids: list[str]) -> None:
    request.META[_KEPT] = " ".join(region_ids)


def is_due(request: HttpRequest, *region_ids: str) -> bool:
    """Whether any of these regions has to be drawn."""
    return not set(region_ids).issubset(request.META.get(_KEPT, "").split())


@cache
def _tags(name: bytes) -> re.Pattern[bytes]:
    return re.compile(rb"<(/?)%s[\s>]" % name)


def _end_of(html: bytes, start: int, name: bytes) -> int:
    depth = 0
    for tag in _tags(name).finditer(html, start):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    raise ValueError(f"A live <{name.decode()}> is never closed.")


def regions_in(html: bytes) -> Iterator[tuple[str, bytes]]:
    """The outermost ones, with their ids."""
    end = 0
    while marked := _TOPICS.search(html, end):
        start = html.rfind(b"<", 0, marked.start())
        tag = html[start : html.find(b">", start) + 1]
        name, key = _NAME.match(tag), _ID.search(tag)
        if name and key and marked[0] in tag:
            end = _end_of(html, start, name[1])
            yield key[1].decode(), html[start:end]
        else:  # mere text, from a renderer that leaves quotation marks as they are
            end = marked.start() + 1


def topics_of(region: bytes) -> frozenset[str]:
    """Its own, and those of the regions inside it."""
    return _topics(b" ".join(_TOPICS.findall(region)))


@lru_cache(256)  # every open page would hold copies of the same few
def _topics(words: bytes) -> frozenset[str]:
    return frozenset(words.decode().split())
