"""200 tables on PostgreSQL: in a new database at DATABASE_URL, or else on a throwaway server with fsync."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import PIPE, Popen

from bench import load
from bench.report import Report
from bench.stage import Stage, new_site
from tests.servers import ROOT, fresh_database


@contextmanager
def _server() -> Iterator[str]:
    if (url := os.environ.get("DATABASE_URL", "")).startswith("postgres"):
        yield url
        return
    until_closed = [ROOT / ".ci/with-postgres", "sh", "-c", 'echo "$DATABASE_URL"; cat']
    with Popen(until_closed, stdin=PIPE, stdout=PIPE, text=True, env=os.environ | {"FSYNC": "on"}) as holder:
        if not (url := holder.stdout.readline().strip()).startswith("postgres"):
            raise SystemExit("PostgreSQL did not start. Install it, or set DATABASE_URL.")
        yield url


def run(stage: Stage) -> Iterator[Report]:
    load.allow_many_sockets()
    with (
        _server() as server,
        fresh_database(server) as url,
        new_site("--workers", "2", DATABASE_URL=url) as site,
    ):
        yield load.measure(stage, site, "PostgreSQL, two workers")
