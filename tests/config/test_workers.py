import select
import socket
import sys
from contextlib import ExitStack

import pytest

from config.server import listen
from config.workers import listeners_for


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the workers share a socket.")
def test_each_worker_gets_connections_and_another_server_is_still_refused_the_port():
    with ExitStack() as stack:
        listeners = [stack.enter_context(each) for each in listeners_for(2, listen("127.0.0.1", 0))]
        address = listeners[0].getsockname()
        for _ in range(60):
            stack.enter_context(socket.create_connection(address))
        assert len(set(select.select(listeners, [], [], 30)[0])) == 2
        with pytest.raises(OSError, match="in use"):
            listen(*address)
