"""The same pages and attack with ten times the items, places, catalogue and journal."""

from collections.abc import Iterator
from statistics import median

from bench.report import Report, ms
from bench.stage import Served, Stage, call
from bench.table import ATTACK
from bench.timing import chosen_pages, measure

TARGET = 1.3
MAY_GROW = ("Map (GM)", "Map (player)")  # with the places shown
_COLUMNS = ("Request", "Usual", "Tenfold", "Ratio", "Ratio, repeated", "Queries")


def _report(stage: Stage, *campaigns: Served) -> Report:
    few, many = (
        call(each.site, "bench.queries.count", each.table, chosen_pages(stage, each.table))
        for each in campaigns
    )
    small, large = measure(stage, campaigns)
    report = Report(f"{campaigns[0].table.game.capitalize()}: ten times the data", _COLUMNS)
    for label in few:
        usual, grown = (
            median(each.attack if label == ATTACK else each.fresh[label]) for each in (small, large)
        )
        again = 0 if label == ATTACK else median(large.repeated[label]) / median(small.repeated[label])
        fast = label in MAY_GROW or max(grown / usual, again) <= TARGET
        report.add(
            label,
            ms(usual),
            ms(grown),
            f"{grown / usual:.2f}×",
            f"{again:.2f}×" if again else "",
            f"{few[label]} → {many[label]}",
            target="same queries" if label in MAY_GROW else f"≤ {TARGET}×, same queries",
            met=fast and few[label] == many[label],
        )
    return report


def run(stage: Stage) -> Iterator[Report]:
    return (_report(stage, *pair) for pair in zip(stage.usual, stage.tenfold, strict=True))
