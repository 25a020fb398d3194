"""The web server: Django's WSGI handler in a thread pool, under uvicorn."""

import asyncio
import gc
import socket
import sys
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from uvicorn.protocols.http.h11_impl import H11Protocol

from archives.site.watch import start_watching
from campaigns.updates import live, relay
from config.protocol import App
from config.refreshes import RefreshLane
from config.streams import live_streams
from config.whole_requests import whole_bodies

THREADS = 8
# Room for any static file, so that a slow phone holds no thread while it downloads.
BUFFERED_CHUNKS = 1024
# Longer than browsers and proxies keep an idle connection: closing first would race with their next POST.
KEEP_ALIVE_SECONDS = 620
SHUTDOWN_SECONDS = 5
# Frequent small collections, since each stops every request; and full ones seldom.
COLLECTIONS = 5000, 10, 100
# Windows' select() takes 512 sockets, and one more would end the event loop.
MOST_CONNECTIONS_ON_WINDOWS = 500


def application() -> App:
    handler: Any = WSGIHandler()
    pool: Any = WSGIMiddleware(handler, workers=THREADS, send_queue_size=BUFFERED_CHUNKS)
    lane = RefreshLane(handler, pool)
    return whole_bodies(live_streams(lane, lane), settings.MAX_REQUEST_BYTES)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    # Connections inherit it. Without it, a response sent in two writes waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class CappedProtocol(H11Protocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS_ON_WINDOWS:
            transport.abort()


class Server(uvicorn.Server):
    def __init__(self) -> None:
        config = uvicorn.Config(
            application(),
            interface="asgi3",
            http=CappedProtocol if sys.platform == "win32" else "auto",
            lifespan="off",
            ws="none",
            log_level="error",
            access_log=False,
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        super().__init__(config)

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        relay.start_listening()
        start_watching()
        gc.freeze()  # what start-up has loaded stays, so no collection need scan it again
        gc.set_threshold(*COLLECTIONS)
        # Windows' default loop closes the listener for good after one failed accept, and cannot share it.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self.serve(sockets))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        live.disconnect()  # uvicorn waits for responses to end, and a stream never would
        await super().shutdown(sockets)
