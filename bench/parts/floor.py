"""The floor, and the same view under Django's stock middleware."""

from collections.abc import Iterator
from contextlib import closing
from statistics import median

from bench.client import Client
from bench.report import Report, ms
from bench.stage import Stage, new_site

TARGET = 1.5


def run(stage: Stage) -> Iterator[Report]:
    with new_site() as own, new_site(DJANGO_SETTINGS_MODULE="bench.stock") as stock:
        for site in (own, stock):
            site.found_campaign("camp", "gm")
        with closing(Client(own, "gm")) as first, closing(Client(stock, "gm")) as second:
            pairs = [(first.floor(), second.floor()) for _ in range(stage.samples(1000, 100))]
    ours, theirs = map(median, zip(*pairs, strict=True))
    report = Report("The floor", ("Prival's middleware", "Stock middleware", "Ratio"))
    report.add(
        ms(ours), ms(theirs), f"{ours / theirs:.2f}×", target=f"≤ {TARGET}×", met=ours <= TARGET * theirs
    )
    yield report
