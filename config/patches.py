"""What has changed on an open page, worked out on the server so that the stream can carry it.

The page's ordinary view draws it, for a request made from the stream's own cookies. So a patch holds
nothing that the page could not have fetched at that moment.
"""

import re
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from http import HTTPStatus
from typing import Annotated, Any, NamedTuple
from urllib.parse import parse_qs, unquote

from pydantic import StringConstraints, TypeAdapter, ValidationError

from campaigns.updates.regions import KEPT_HEADER, leave_out, regions_in, topics_of
from campaigns.updates.splices import Splice, splices
from config.callers import CALLER, Caller
from config.protocol import Scope

MOST_PAGES = 3  # on one stream; further tabs fetch themselves
_Word = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9-]{1,16}$")]
_Address = Annotated[str, StringConstraints(pattern=r"^/c/[!-~]+$")]
_NAMED = TypeAdapter(tuple[_Word, int, _Word, _Address])  # a key, the campaign, the language, the address
_BODY = re.compile(rb'<body[^>]*\sdata-viewer="(\d+)"[^>]*\sdata-cursor="(\w*)"')
_REPLACED = (b"accept", b"accept-encoding", b"accept-language")


class Region(NamedTuple):
    """As the browser has it."""

    html: bytes
    topics: frozenset[str]


_UNSENT = Region(b"", frozenset())


@lru_cache(32)
def _advance(old: bytes, html: bytes) -> tuple[Region, list[Splice]]:
    """Viewers who had the same and get the same share the work, and the memory."""
    return Region(html, topics_of(html)), splices(old, html)


@dataclass
class OpenPage:
    key: str
    campaign_id: int
    request: Scope
    regions: dict[str, Region] = field(default_factory=dict)
    caller: Caller = field(default_factory=Caller)

    def follows(self, topics: Set[str] | None) -> bool:
        """None stands for every topic."""
        return not self.regions or len(self._kept(topics)) < len(self.regions)

    def _kept(self, topics: Set[str] | None) -> list[str]:
        return [key for key, each in self.regions.items() if topics and topics.isdisjoint(each.topics)]

    def patch(self, topics: Set[str] | None, fetch: Callable[[Scope], bytes]) -> dict[str, Any] | None:
        """None if the view has refused or failed. The page then asks for itself, and learns why."""
        kept = self._kept(topics)
        html = self._drawn_again(kept) or fetch(self._anew(kept))
        body, drawn = _BODY.search(html), dict(regions_in(html))
        if not body or self.regions.keys() - drawn.keys() - set(kept):
            self.regions = {}
            return None
        changes = {}
        for key, text in drawn.items():
            old = self.regions.get(key, _UNSENT)
            self.regions[key], changes[key] = (old, []) if old.html == text else _advance(old.html, text)
        return {"viewer": body[1].decode(), "cursor": body[2].decode(), "regions": changes}

    def _anew(self, kept: list[str]) -> Scope:
        headers = [*self.request["headers"], (KEPT_HEADER.lower().encode(), " ".join(kept).encode())]
        return self.request | {"headers": headers, CALLER: self.caller}

    def _drawn_again(self, kept: list[str]) -> bytes:
        """Empty on any trouble, which the middleware then meets in its usual way."""
        if self.caller.request:
            leave_out(self.caller.request, kept)
            with suppress(Exception):
                if (response := self.caller.call_again()) and response.status_code == HTTPStatus.OK:
                    return response.content
        return b""


def pages_named(stream: Scope) -> list[OpenPage]:
    """Those in the stream's address. One that makes no sense is left to fetch itself."""
    pages = []
    headers = [pair for pair in stream["headers"] if pair[0] not in _REPLACED]
    for named in parse_qs(stream["query_string"].decode("latin1")).get("page", [])[:MOST_PAGES]:
        try:
            key, campaign_id, language, address = _NAMED.validate_json(named)
        except ValidationError:
            continue
        path, _mark, query = address.partition("?")
        own = [*headers, (b"accept-language", language.encode()), (b"x-prival-refresh", b"1")]
        request = stream | {"path": unquote(path), "query_string": query.encode(), "headers": own}
        pages.append(OpenPage(key, campaign_id, request))
    return pages
