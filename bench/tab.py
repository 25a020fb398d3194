"""A member's open table as the server sees it: a stream that names the page, as static/js/worker.js asks."""

import json
import socket
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter
from urllib.parse import urlencode

from bench.client import Client, WrongReply
from bench.table import Table
from tests.servers import Site

_KEY = "1"


@dataclass(frozen=True)
class Patch:
    cursor: str  # of its notice
    arrived: float  # by `perf_counter`
    size: int  # bytes of the stream's body, as they travel


class Tab:
    """Actions go through a second connection, `hands`."""

    def __init__(self, site: Site, table: Table, user: str) -> None:
        self.hands, self._connection = Client(site, user), site.connect()
        page = self.hands.get(table.address).text
        campaign = int(page.partition('data-campaign="')[2].partition('"')[0])
        query = urlencode({"page": json.dumps([_KEY, campaign, "ru", table.address])})
        self._connection.request(
            "GET", f"/live/?{query}", headers=site.headers_of(user) | {"Accept-Encoding": "gzip"}
        )
        self.patches = self._read()
        self.first = next(self.patches)  # the whole text, of which later ones are made

    def _read(self) -> Iterator[Patch]:
        stream, unpacker = self._connection.getresponse(), zlib.decompressobj(16 + zlib.MAX_WBITS)
        text, size = b"", 0
        while chunk := stream.read1():
            *events, text = (text + unpacker.decompress(chunk)).split(b"\n\n")
            size += len(chunk)
            for event in events:
                notice = json.loads(event.removeprefix(b"data: ")) if event.startswith(b"data: ") else None
                if notice and "moved" in notice:
                    continue  # its bytes count with the patch that follows
                if notice:
                    if notice.get("pages", {}).get(_KEY) is None:
                        raise WrongReply("A notice came without its patch.")
                    yield Patch(notice.get("cursor", ""), perf_counter(), size)
                size = 0

    def hang_up(self) -> None:
        """From any thread: `patches` then ends."""
        self._connection.sock.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._connection.close()
        self.hands.close()
