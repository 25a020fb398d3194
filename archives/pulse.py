"""A file that a long job keeps rewriting, so that other processes can tell a slow job from a killed one."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

SILENCE_SECONDS = 60


def is_alive(path: Path) -> bool:
    try:
        return time.time() - path.stat().st_mtime < SILENCE_SECONDS
    except OSError:
        return False


@contextmanager
def beating(path: Path, text: Callable[[], str] = str) -> Iterator[None]:
    ended = Event()

    def beat() -> None:
        while not ended.wait(1):
            with suppress(OSError):  # the next beat will do
                path.write_text(text())

    path.write_text(text())
    thread = Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        with suppress(OSError):
            path.unlink()
