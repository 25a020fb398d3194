"""Handing each connection to the worker that has its campaign in memory. It needs Linux.

Any worker can serve any request. But a table that keeps to one is read, remembered and drawn only once.
"""

import re
import socket
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Any

HEAD_BYTES = 4096
SILENT_SECONDS = 1  # a connection that has sent nothing by then goes to whichever worker is next
RETRY_SECONDS = 0.1
# In the address of a page, a stream or the API; or else in the Referer.
_CAMPAIGN = re.compile(rb"(?:/c/|%2Fc%2F|/v1/campaigns/)([-\w]+)")


def _worker_for(connection: socket.socket) -> int | None:
    with suppress(OSError):
        if named := _CAMPAIGN.search(connection.recv(HEAD_BYTES, socket.MSG_PEEK | socket.MSG_DONTWAIT)):
            return zlib.crc32(named[1])
    return None


def hand_over(connection: socket.socket, channels: Sequence[socket.socket], turn: int) -> None:
    """If that worker is far behind, to the next. The channels must not block."""
    first = turn if (chosen := _worker_for(connection)) is None else chosen
    for step in range(len(channels)):
        with suppress(OSError):
            socket.send_fds(channels[(first + step) % len(channels)], [b"."], [connection.fileno()])
            return


def deal(listener: socket.socket, channels: Sequence[socket.socket]) -> None:
    """Until the listener is closed."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, SILENT_SECONDS)
    for turn in count():
        try:
            with listener.accept()[0] as connection:
                hand_over(connection, channels, turn)
        except OSError:  # such as too many open files
            if listener.fileno() < 0:
                return
            time.sleep(RETRY_SECONDS)


class Dealt(socket.socket):
    """A worker's end of its channel, which its event loop takes for a listener."""

    def listen(self, backlog: int = 0, /) -> None:
        pass

    def accept(self) -> tuple[socket.socket, Any]:
        for descriptor in socket.recv_fds(self, 1, 1)[1]:
            connection = socket.socket(fileno=descriptor)
            with suppress(OSError):
                return connection, connection.getpeername()
            connection.close()
        raise ConnectionAbortedError
