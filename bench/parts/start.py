"""From starting the process to the table page, on a site that has run before."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from bench.report import Report
from bench.stage import Served, Stage

TARGET_SECONDS = 2


def _start(served: Served) -> float:
    with served.client(served.table.gm) as gm:  # it connects at its first request
        served.site.stop()
        started = perf_counter()
        served.site.start()
        gm.get(served.table.address)
        return perf_counter() - started


def run(stage: Stage) -> Iterator[Report]:
    report = Report("Start to first page", ("Game", "Median", "Slowest"))
    for served in stage.usual:
        times = [_start(served) for _ in range(stage.samples(5, 1))]
        cells = served.table.game.capitalize(), f"{median(times):.2f} s", f"{max(times):.2f} s"
        report.add(*cells, target=f"≤ {TARGET_SECONDS} s", met=median(times) <= TARGET_SECONDS)
    yield report
