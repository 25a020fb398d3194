"""200 tables of 6, each acting every 15 s. It reads the workers' memory from Linux's /proc."""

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

PERIOD_SECONDS = 15
TARGET_SECONDS, TARGET_MB = 0.25, 300
ENTRIES, POSTS = 300, 2  # so many full journals would take 6 GB; `tenfold` shows what their length costs
RUNS, CATCH_UP_SECONDS = 3, 30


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


def play(site: Site, tables: list[Table], runs: int, actions: int, period: float) -> list[Tally]:
    """Each table acts once in every period, at a moment of its own, drawn by lot for each run."""
    tallies, random = [], Random(1)
    with seated(site, tables) as groups, ThreadPoolExecutor(len(groups)) as pool:
        for _ in range(runs):
            tally, start, plays = Tally(), time.monotonic(), []
            for group in groups:
                offset = random.uniform(0, period)
                moments = [start + offset + number * period for number in range(actions)]
                plays.append(pool.submit(group.play, moments, tally))
            for each in plays:
                each.result()
            deadline = time.monotonic() + CATCH_UP_SECONDS
            for group in groups:
                group.check_caught_up(deadline, tally)
            tallies.append(tally)
    return tallies


def measure(stage: Stage, site: Site, title: str) -> Report:
    """A quick run has a tenth of the tables, acting ten times as often."""
    count = stage.samples(stage.tables, stage.tables // 10)
    period, tables = PERIOD_SECONDS * count / stage.tables, []
    for game in stage.games:
        source = stage.build(site, game, entries=ENTRIES, posts=POSTS).table
        tables += call(site, "bench.building.copies.copy", source, count // len(stage.games))

    report = Report(f"{count} tables acting every {period:g} s, {title}", ("Measure", "Count", "Figure"))
    for number, tally in enumerate(play(site, tables, stage.samples(RUNS, 1), actions=4, period=period), 1):
        for kind, times in sorted(tally.seconds.items()):
            figure, met = f"median {ms(median(times))}, p95 {ms(p95(times))}", p95(times) <= TARGET_SECONDS
            report.add(
                f"Run {number}. {kind}", len(times), figure, target=f"p95 ≤ {ms(TARGET_SECONDS)}", met=met
            )
        examples = "; ".join(error for error, _times in tally.commonest_errors())
        report.add(f"Run {number}. Errors", len(tally.errors), examples, target="none", met=not tally.errors)
    peak = _peak_megabytes(site)
    report.add(
        "A worker's peak memory", "", f"{peak:.0f} MB", target=f"≤ {TARGET_MB} MB", met=peak <= TARGET_MB
    )
    return report
