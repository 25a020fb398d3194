"""Breaks a real server under write load, and checks that nothing is lost or half done.

python -m bench.faults kill                          # kill -9, twenty times
python -m bench.faults backup                        # a backup while writing, restored to SQLite
python -m bench.faults disk                          # a full disk; mounts a tmpfs, so it needs root
.ci/with-postgres python -m bench.faults kill postgres   # on PostgreSQL, then crashing PostgreSQL itself
"""

import http.client
import json
import os
import random
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event

from tests.servers import Site, listen, next_event

KILLS = 20
WRITERS = 4
MOST_WRITES = 5000  # for one writer in one spell of load
DAMAGE, XP = 5, 4  # of one punch: Strength 5 and a light wound; a success

SET_UP = """
from campaigns.models import User
from campaigns.viewer import viewer_for
from tests.zone import THUG, join, stalker
gm = viewer_for(User.objects.get(username="gm"), "camp")
hero = stalker(gm)
print(hero, *join(gm, hero, foes=1, faces=(6, 1), creature={**THUG, "health": 100_000}))
"""
STATE = """
import json
from django.db import connection
from campaigns.models import Entry
from characters.zone.models import ZoneSheet, ZoneVitals, ZoneWound
if connection.vendor == "sqlite":
    assert connection.cursor().execute("PRAGMA integrity_check").fetchone() == ("ok",)
print(json.dumps([
    Entry.objects.filter(kind="zone.attack").count(),
    ZoneWound.objects.count(),
    100_000 - ZoneVitals.objects.get(character__is_npc=True).health,
    ZoneSheet.objects.get(character__is_npc=False).xp,
]))
"""


def whole_punches(site: Site) -> int:
    state = entries, wounds, lost_health, xp = json.loads(site.python(STATE))
    assert (wounds, lost_health, xp) == (entries, entries * DAMAGE, entries * XP), f"half applied: {state}"
    return entries


class Brawl:
    """Punches, each of which writes an entry, a wound, the victim's health and the attacker's XP."""

    def __init__(self, site: Site) -> None:
        self.site = site
        site.found_campaign("camp", "gm", "player")
        self.hero, self.foe = site.python(SET_UP).split()
        site.session_of("gm")
        self.acknowledged: list[str] = []
        self.answers: Counter[tuple[int, str]] = Counter()

    def punch(self, token: str) -> int:
        path = f"/c/camp/zone/characters/{self.hero}/attack/fists/"
        headers = {"HX-Request": "true", "Accept-Language": "en"}
        try:
            with self.site.request(
                path, f"target={self.foe}&faces=6+1&token={token}", "gm", headers
            ) as answer:
                text = answer.read().decode()
        except (OSError, http.client.HTTPException):
            return 0
        self.answers[answer.status, "" if answer.status == 200 else text[:100]] += 1
        return answer.status

    @contextmanager
    def load(self) -> Iterator[None]:
        over = Event()

        def write() -> None:
            for _ in range(MOST_WRITES):
                token = secrets.token_hex(8)
                if self.punch(token) == 200:
                    self.acknowledged.append(token)
                elif over.wait(0.05):
                    return
                if over.is_set():
                    return

        with ThreadPoolExecutor(WRITERS) as pool:
            writers = [pool.submit(write) for _ in range(WRITERS)]
            try:
                yield
            finally:
                over.set()
        for writer in writers:
            writer.result()

    def verify(self) -> str:
        answers = dict(self.answers)
        state = whole_punches(self.site)
        # A token that the journal remembers is dropped as a repeat; a lost one would punch again.
        assert {self.punch(token) for token in self.acknowledged} == {200}
        assert whole_punches(self.site) == state, "an acknowledged action was lost"
        assert self.punch("afterwards") == 200
        assert all(status != 500 for status, _text in answers), answers
        return f"{len(self.acknowledged)} acknowledged, {state} stored, all whole; answers {answers}"


def kill() -> str:
    pauses = random.Random(1)
    with Site() as site:
        brawl = Brawl(site)
        for _ in range(KILLS):
            with brawl.load():
                time.sleep(pauses.uniform(0.5, 1.5))
                site.stop(signal.SIGKILL)
            site.start()
        return f"{KILLS} kills: {brawl.verify()}"


def postgres() -> str:
    with Site() as site, site.twin() as other_host:
        brawl = Brawl(site)
        with listen(other_host, "player") as stream, brawl.load():
            time.sleep(1)
            subprocess.run(os.environ["RESTART_POSTGRES"], shell=True, check=True)
            restarted = time.monotonic()
            while next_event(stream):  # the server ends it, which makes a browser reconnect and catch up
                pass
            for _ in range(60):
                with suppress(AssertionError, KeyError, TypeError), listen(other_host, "player") as again:
                    if next_event(again):
                        break
                time.sleep(0.5)
            else:
                raise AssertionError("streams did not recover")
            recovered = time.monotonic() - restarted
        return f"notices cross hosts again {recovered:.1f} s after the restart: {brawl.verify()}"


def backup() -> str:
    with Site() as site, Site(DATABASE_URL="") as copy:
        brawl, file = Brawl(site), str(site.folder / "site.zip")
        with brawl.load():
            time.sleep(2)
            before = len(brawl.acknowledged)
            site.manage("backup", file)
            meanwhile = len(brawl.acknowledged) - before
        copy.manage("restore", file, "--yes")
        kept = whole_punches(copy)
        assert kept >= before
        return f"{before} acknowledged before it and {meanwhile} during it; it holds {kept}, all whole"


def disk() -> str:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder], check=True)
        try:
            with Site(DATABASE_URL=f"sqlite:///{folder}/prival.sqlite3") as site:
                brawl, ballast = Brawl(site), Path(folder) / "ballast"
                room = os.statvfs(folder)
                ballast.write_bytes(bytes(room.f_bavail * room.f_frsize - 2**19))
                with brawl.load():
                    deadline = time.monotonic() + 300
                    while not any(status == 507 for status, _text in list(brawl.answers)):
                        assert time.monotonic() < deadline, f"the disk never filled: {brawl.answers}"
                        time.sleep(0.5)
                assert site.request("/c/camp/", user="player").status == 200, "reading must go on"
                ballast.unlink()
                return brawl.verify()
        finally:
            subprocess.run(["umount", folder], check=True)


if __name__ == "__main__":
    faults = {fault.__name__: fault for fault in (kill, postgres, backup, disk)}
    if not sys.argv[1:] or set(sys.argv[1:]) - set(faults):
        sys.exit(__doc__)
    for name in sys.argv[1:]:
        print(f"{name}: {faults[name]()}", flush=True)
