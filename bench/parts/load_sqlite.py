"""Two hundred tables on SQLite."""

from collections.abc import Iterator

from bench import load
from bench.report import Report
from bench.stage import Stage, new_site


def run(stage: Stage) -> Iterator[Report]:
    load.allow_many_sockets()
    with new_site() as site:
        yield load.measure(stage, site, "SQLite, one worker")
