"""Several server processes on one port. They are spawned, not forked, so this works on Windows too."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

import django
from django.conf import settings

from config.dealing import Dealt, deal

RESTART_SECONDS = 1
STOP_SECONDS = 10


def _leave_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def _work(listener: socket.socket, overrides: dict[str, Any], thresholds: tuple[int, ...]) -> None:
    gc.set_threshold(*thresholds)
    django.setup()
    for name, value in overrides.items():
        setattr(settings, name, value)
    from chat.serving import courier
    from config.server import Server

    threading.Thread(target=_leave_with_the_parent, daemon=True).start()
    with suppress(KeyboardInterrupt), courier.running():
        Server().run([Dealt(fileno=listener.detach()) if sys.platform == "linux" else listener])


def listeners_for(count: int, listener: socket.socket) -> list[socket.socket]:
    """On Linux, channels that this process deals connections into. Elsewhere the workers share the socket."""
    if sys.platform != "linux":
        return [listener] * count
    dealers, workers = zip(*(socket.socketpair() for _ in range(count)), strict=True)
    for channel in dealers:
        channel.setblocking(False)
    threading.Thread(target=deal, args=(listener, dealers), name="dealer", daemon=True).start()
    return list(workers)


def supervise(count: int, listener: socket.socket, overrides: dict[str, Any]) -> None:
    """Keep workers running until interrupted. `overrides` are the settings that `serve` worked out."""

    def start(own: socket.socket) -> BaseProcess:
        arguments = own, overrides, gc.get_threshold()
        process = multiprocessing.get_context("spawn").Process(target=_work, args=arguments)
        process.start()
        return process

    listeners = listeners_for(count, listener)
    workers = [start(own) for own in listeners]
    try:
        while True:
            wait([worker.sentinel for worker in workers])
            time.sleep(RESTART_SECONDS)
            workers = [w if w.is_alive() else start(own) for w, own in zip(workers, listeners, strict=True)]
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(STOP_SECONDS)
            worker.kill()
