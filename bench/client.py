"""One account's kept-alive connection. It sends what a browser would, and raises on a wrong reply."""

import gzip
import json
import secrets
from dataclasses import dataclass
from http.client import HTTPMessage
from time import perf_counter
from urllib.parse import urlencode

from bench.table import Page, Post
from tests.servers import Site

FLOOR = "/accounts/ping/"
_HTMX = {"HX-Request": "true"}


class WrongReply(Exception):
    pass


@dataclass(frozen=True)
class Reply:
    seconds: float  # from sending the request to the reply's last byte
    headers: HTTPMessage
    body: bytes

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if self.headers["Content-Encoding"] else self.body).decode()


class Client:
    def __init__(self, site: Site, user: str) -> None:
        self._connection = site.connect()
        self._headers = site.headers_of(user) | {"Accept-Encoding": "gzip", "Accept-Language": "ru"}

    def close(self) -> None:
        self._connection.close()

    def _send(self, method: str, address: str, body: bytes | None, headers: dict[str, str]) -> Reply:
        headers, started = self._headers | headers, perf_counter()
        self._connection.request(method, address, body, headers)
        response = self._connection.getresponse()
        content = response.read()
        reply = Reply(perf_counter() - started, response.headers, content)
        if response.status != 200:
            raise WrongReply(f"{method} {address}: {response.status} {reply.text[:300]}")
        return reply

    def get(self, address: str, *, panel: bool = False) -> Reply:
        return self._send("GET", address, None, _HTMX if panel else {})

    def refetch(self, address: str) -> Reply:
        return self._send("GET", address, None, {"X-Prival-Refresh": "1"})

    def open(self, page: Page) -> Reply:
        return self.get(page.address, panel=page.panel)

    def post(self, post: Post) -> Reply:
        form = {"Content-Type": "application/x-www-form-urlencoded", "X-Request-Token": secrets.token_hex(8)}
        return self._send("POST", post.address, urlencode(post.data).encode(), _HTMX | form)

    def act(self, post: Post) -> Reply:
        reply = self.post(post)
        if not reply.headers["X-Prival-Done"]:
            raise WrongReply(f"POST {post.address} did not act: {reply.text[:300]}")
        return reply

    def call(self, address: str, token: str, body: object) -> Reply:
        """A POST to the API."""
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        return self._send("POST", address, json.dumps(body).encode(), headers)

    def floor(self) -> float:
        """The second of two in a row: the first is slowed by whatever ran before it."""
        self.get(FLOOR)
        return self.get(FLOOR).seconds
