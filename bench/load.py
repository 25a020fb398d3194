"""100 tables of 6, each acting every 15 s. It reads the workers' memory from Linux's /proc."""

import re
import resource
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median

from bench.crowd import Tally, seated
from bench.report import Report, ms, p95
from bench.stage import Stage, call
from bench.table import Table
from tests.servers import Site

TABLES, PERIOD_SECONDS = 100, 15
TARGET_SECONDS, TARGET_MB = 0.25, 250
ENTRIES = 300  # a hundred full journals would take 3 GB; `tenfold` shows what their length costs


def allow_many_sockets() -> None:
    """Call it before starting the server, which inherits the limit."""
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def _peak_megabytes(site: Site) -> float:
    """Of the server's largest process."""
    statuses = []
    for file in Path("/proc").glob("[0-9]*/status"):
        try:
            statuses.append(file.read_text())
        except OSError:  # it has just ended
            continue
    own = [status for status in statuses if re.search(rf"^P?Pid:\s+{site.pid}$", status, re.MULTILINE)]
    return max(int(size) for status in own for size in re.findall(r"VmHWM:\s+(\d+)", status)) * 1024 / 1e6


def play(site: Site, tables: list[Table], actions: int, period: float) -> Tally:
    """Each table acts once in every period, at a moment of its own drawn by lot."""
    tally, random = Tally(), Random(1)
    with seated(site, tables, tally) as groups, ThreadPoolExecutor(len(groups)) as pool:
        start, plays = time.monotonic(), []
        for group in groups:
            offset = random.uniform(0, period)
            moments = [start + offset + number * period for number in range(actions)]
            plays.append(pool.submit(group.play, moments, first_step=random.randrange(2)))
        for each in plays:
            each.result()
    return tally


def measure(stage: Stage, site: Site, title: str) -> Report:
    """A quick run has a fifth of the tables, acting five times as often."""
    count = stage.samples(TABLES, TABLES // 5)
    period, tables = PERIOD_SECONDS * count / TABLES, []
    for game in stage.games:
        source = stage.build(site, game, entries=ENTRIES).table
        tables += call(site, "bench.building.copies.copy", source, count // len(stage.games))
    tally = play(site, tables, actions=4, period=period)

    report = Report(f"{count} tables acting every {period:g} s, {title}", ("Measure", "Count", "Figure"))
    everything = [seconds for kind in tally.seconds.values() for seconds in kind]
    for kind, times in (*sorted(tally.seconds.items()), ("Every request", everything)):
        figure = f"median {ms(median(times))}, p95 {ms(p95(times))}"
        report.add(
            kind, len(times), figure, target=f"p95 ≤ {ms(TARGET_SECONDS)}", met=p95(times) <= TARGET_SECONDS
        )
    examples = "; ".join(error for error, _times in tally.commonest_errors())
    report.add("Errors", len(tally.errors), examples, target="none", met=not tally.errors)
    peak = _peak_megabytes(site)
    report.add(
        "A worker's peak memory", "", f"{peak:.0f} MB", target=f"≤ {TARGET_MB} MB", met=peak <= TARGET_MB
    )
    return report
