"""Measure real servers on loopback, and print Markdown tables. docs/performance.md has the method."""

import argparse
import os
import platform
import sys
import time
from importlib import import_module
from pathlib import Path

from bench.stage import GAMES, TABLES, Stage

PARTS = (
    "floor",
    "pages",
    "tenfold",
    "patches",
    "clicks",
    "first-load",
    "start",
    "forecast",
    "scenes",
    "load-sqlite",
    "load-postgres",
    "imports",
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="few samples and a short load: rough figures")
    parser.add_argument("--game", choices=GAMES, help="default: both")
    parser.add_argument("--page", default="", help="only the pages whose name contains this")
    parser.add_argument("--map", type=Path, metavar="FILE", help="a Universal VTT file for the scenes part")
    parser.add_argument("--tables", type=int, default=TABLES, help="how many the load parts seat")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if given.map and not given.map.is_file():
        parser.error(f"no such file: {given.map}")

    started, missed = time.monotonic(), 0
    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores.\n")
    games, file = (given.game,) if given.game else GAMES, given.map and given.map.resolve()
    with Stage(games, quick=given.quick, page=given.page, map=file, tables=given.tables) as stage:
        for name in given.parts or PARTS:
            for report in import_module(f"bench.parts.{name.replace('-', '_')}").run(stage):
                print(report, flush=True)
                missed += report.missed
    print(f"Rows that miss their target: {missed}. The run took {time.monotonic() - started:.0f} s.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
