"""A thread of each server process. It starts the daily job, and notices a restore."""

import logging
import subprocess
import threading
import time

from django.contrib.contenttypes.models import ContentType

from archives.children import start_command
from archives.site import keeping
from campaigns.memory import forget_all
from campaigns.updates import live

LOOK_SECONDS = 1
FIRST_JOB_SECONDS = 120  # starting up is busy enough
JOB_SECONDS = 3600

logger = logging.getLogger("django.prival")


def _last_restore() -> int:
    try:
        return keeping.restore_mark().stat().st_mtime_ns
    except OSError:
        return 0


class Watch:
    def __init__(self, now: float) -> None:
        self._restored, self._next_job = _last_restore(), now + FIRST_JOB_SECONDS
        self.job: subprocess.Popen[bytes] | None = None

    def look(self, now: float) -> None:
        if (restored := _last_restore()) != self._restored:
            self._restored = restored
            ContentType.objects.clear_cache()
            forget_all()
            live.disconnect()
        if (self.job is None or self.job.poll() is not None) and now >= self._next_job:
            self._next_job = now + JOB_SECONDS
            if keeping.daily_is_due():
                self.job = start_command("daily")


def start_watching() -> None:
    watch = Watch(time.monotonic())

    def for_ever() -> None:
        while True:
            time.sleep(LOOK_SECONDS)
            try:
                watch.look(time.monotonic())
            except OSError as error:
                logger.error("The daily backup did not start: %s", error)

    threading.Thread(target=for_ever, name="backups", daemon=True).start()
