"""Timing pages and the attack. Campaigns and the floor take turns, so that noise falls on all alike."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

from bench.client import WrongReply
from bench.sitting import Sitting, sit
from bench.stage import Served, Stage
from bench.table import Page, Table

WARM_UP = 1  # rounds that load the templates, and are not counted


@dataclass
class Times:
    """Seconds. Pages go by their labels."""

    floor: list[float] = field(default_factory=list)
    fresh: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # right after an attack
    repeated: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    attack: list[float] = field(default_factory=list)
    hits: int = 0  # attacks that took health


def chosen_pages(stage: Stage, table: Table) -> list[Page]:
    chosen = [page for page in table.pages if stage.page.casefold() in page.name.casefold()]
    if not chosen:
        raise SystemExit(f"No page's name contains {stage.page!r}.")
    return chosen


def _time_page(sitting: Sitting, page: Page, times: Times) -> None:
    times.floor.append(sitting.player.floor())
    with sitting.attack():
        times.fresh[page.label].append(sitting.open(page).seconds)
        times.repeated[page.label].append(sitting.open(page).seconds)


def _time_attack(sitting: Sitting, times: Times) -> None:
    """As in play, the table and the dialog are seen first."""
    health = sitting.foes_health()
    sitting.player.get(sitting.table.address)
    sitting.player.get(sitting.table.attacks[0].address, panel=True)
    times.floor.append(sitting.player.floor())
    with sitting.attack() as reply:
        times.attack.append(reply.seconds)
        times.hits += sitting.foes_health() < health


def measure(stage: Stage, campaigns: Sequence[Served]) -> list[Times]:
    with ExitStack() as stack:
        sittings = [stack.enter_context(sit(served)) for served in campaigns]
        for rounds in (WARM_UP, stage.samples(11, 2)):
            results = [Times() for _ in sittings]
            for _ in range(rounds):
                for pages in zip(*(chosen_pages(stage, each.table) for each in sittings), strict=True):
                    for sitting, page, times in zip(sittings, pages, results, strict=True):
                        _time_page(sitting, page, times)
                for _ in range(8):
                    for sitting, times in zip(sittings, results, strict=True):
                        _time_attack(sitting, times)
    if not all(times.hits for times in results):
        raise WrongReply("No attack took any health.")
    return results
