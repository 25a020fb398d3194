"""Several server processes on one socket. They are spawned, not forked, so this works on Windows too."""

import gc
import multiprocessing
import os
import signal
import socket
import threading
import time
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

import django
from django.conf import settings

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
    from config.server import Server

    threading.Thread(target=_leave_with_the_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        Server().run([listener])


def supervise(count: int, listener: socket.socket, overrides: dict[str, Any]) -> None:
    """Keep workers running until interrupted. `overrides` are the settings that `serve` worked out."""

    def start() -> BaseProcess:
        arguments = listener, overrides, gc.get_threshold()
        process = multiprocessing.get_context("spawn").Process(target=_work, args=arguments)
        process.start()
        return process

    workers = [start() for _ in range(count)]
    try:
        while True:
            wait([worker.sentinel for worker in workers])
            time.sleep(RESTART_SECONDS)
            workers = [worker if worker.is_alive() else start() for worker in workers]
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(STOP_SECONDS)
            worker.kill()
