"""A hundred tables on SQLite."""

from collections.abc import Iterator

from bench import load
from bench.report import Report
from bench.stage import Stage
from tests.servers import Site


def run(stage: Stage) -> Iterator[Report]:
    load.allow_many_sockets()
    with Site(DATABASE_URL="") as site:
        yield load.measure(stage, site, "SQLite, one worker")
