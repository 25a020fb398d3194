import socket
import sys
from contextlib import ExitStack
from select import select

import pytest

from config.dealing import Dealt
from config.server import listen
from config.workers import listeners_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the workers share a socket.")


@pytest.fixture
def worker_of():
    """Sends a request's head, and says which of three workers got it, unread."""
    with ExitStack() as stack:
        listener = stack.enter_context(listen("127.0.0.1", 0))
        workers = [stack.enter_context(Dealt(fileno=end.detach())) for end in listeners_for(3, listener)]

        def send(head):
            with socket.create_connection(listener.getsockname()) as browser:
                browser.sendall(head.encode())
                [worker] = select(workers, [], [], 30)[0]
                connection, address = worker.accept()
                with connection:
                    assert (address, connection.recv(1000)) == (browser.getsockname(), head.encode())
            return workers.index(worker)

        yield send


def test_a_campaigns_pages_files_streams_and_api_go_to_one_worker_and_campaigns_to_all(worker_of):
    chosen = set()
    for slug in (f"old-mill-{number}" for number in range(12)):
        heads = (
            f"GET /c/{slug}/ HTTP/1.1\r\n",
            f"GET /static/a.js HTTP/1.1\r\nReferer: http://site/c/{slug}/map/\r\n",
            f"GET /live/?page=%5B%22%2Fc%2F{slug}%2F%22%5D HTTP/1.1\r\n",
            f"POST /api/v1/campaigns/{slug}/roll HTTP/1.1\r\n",
        )
        [worker] = set(map(worker_of, heads))
        chosen.add(worker)
    assert chosen == {0, 1, 2}


def test_requests_of_no_campaign_go_round(worker_of):
    assert {worker_of("GET /healthz HTTP/1.1\r\n") for _ in range(3)} == {0, 1, 2}
