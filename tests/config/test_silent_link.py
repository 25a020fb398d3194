"""PostgreSQL behind a link that takes packets and passes nothing on."""

import os
import select
import socket
import sys
import threading
import time
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest

from config import environment
from tests.servers import MANAGE, PATIENCE, Site, fresh_database

URL = os.environ.get("DATABASE_URL", "")
HURRIED = (
    sys.executable,
    "-c",
    f"import sys; sys.path.insert(0, {os.path.dirname(MANAGE[1])!r});"  # noqa: PTH120
    "from campaigns.database import postgres; postgres.DEADLINE_SECONDS = 2;"
    "from config.cli import main; main()",
)


class Link:
    """A proxy. Connections made before or during a silence stay dead after it."""

    def __init__(self, listener, target):
        self.listener, self.target, self.silent, self.era = listener, target, False, 0
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._carry, args=self.listener.accept()[:1], daemon=True).start()

    def _carry(self, near):
        era = self.era
        with suppress(OSError), near, socket.create_connection(self.target) as far:
            while data := (ready := select.select([near, far], [], [])[0][0]).recv(2**16):
                if era == self.era and not self.silent:
                    (far if ready is near else near).sendall(data)


def test_keepalives_are_on_unless_the_address_says_otherwise(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgres://me@127.0.0.1/x?keepalives_idle=99")
    options = environment.database(tmp_path)["OPTIONS"]
    assert (options["keepalives_idle"], options["keepalives_count"], options["tcp_user_timeout"]) == (
        99,
        3,
        25000,
    )


@pytest.mark.skipif(not URL.startswith("postgres"), reason="It needs PostgreSQL.")
def test_healthz_fails_while_the_link_is_silent_and_recovers_with_it():
    def health_becomes(status, said=""):
        give_up = time.monotonic() + PATIENCE
        while site.request("/healthz").status != status or said not in site.output:
            assert time.monotonic() < give_up, site.output
            time.sleep(0.2)

    with ExitStack() as stack:
        url = urlsplit(stack.enter_context(fresh_database(URL)))
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        link = Link(listener, (url.hostname, url.port or 5432))
        through = url._replace(
            netloc=f"{url.netloc.rpartition('@')[0]}@127.0.0.1:{listener.getsockname()[1]}"
        )
        site = stack.enter_context(Site(program=HURRIED, DATABASE_URL=through.geturl(), PRIVAL_DEBUG="1"))
        health_becomes(200)
        link.silent = True
        assert site.request("/healthz").status == 503
        health_becomes(503, said="Live updates lost PostgreSQL")
        link.era, link.silent = 1, False
        health_becomes(200)
