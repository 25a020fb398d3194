"""Every play page and panel, and a full attack, as multiples of the floor."""

from collections.abc import Iterator
from statistics import median

from bench.report import Report, ms
from bench.stage import Served, Stage
from bench.table import ATTACK
from bench.timing import chosen_pages, measure

PAGE_TARGET, ATTACK_TARGET = 4, 6


def _report(stage: Stage, served: Served) -> Report:
    (times,) = measure(stage, [served])
    floor = median(times.floor)

    def shown(seconds: float) -> str:
        return f"{ms(seconds)}, {seconds / floor:.1f}×"

    title = f"{served.table.game.capitalize()}: pages and panels, with a floor of {ms(floor)}"
    report = Report(title, ("Request", "After an action", "Repeated"))
    for page in chosen_pages(stage, served.table):
        both = median(times.fresh[page.label]), median(times.repeated[page.label])
        met = max(both) <= PAGE_TARGET * floor
        report.add(page.label, *map(shown, both), target=f"≤ {PAGE_TARGET}×", met=met)
    attack, label = median(times.attack), f"{ATTACK} ({times.hits} of {len(times.attack)} wound)"
    report.add(label, shown(attack), "", target=f"≤ {ATTACK_TARGET}×", met=attack <= ATTACK_TARGET * floor)
    return report


def run(stage: Stage) -> Iterator[Report]:
    return (_report(stage, served) for served in stage.usual)
