"""1,000 fights of 4 against 4, and what another table feels meanwhile."""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from bench.building.fighters import four_against_four
from bench.client import Client, WrongReply
from bench.report import Report, ms, p95
from bench.stage import Served, Stage, new_site
from bench.table import Post, Table
from rules.forecast import forecast

TARGET_SECONDS = 3
OTHERS_TARGET_SECONDS = 0.25  # as under load
PAUSE_SECONDS = 0.05
_SMALL = {"places": 10, "entries": 0}  # neither plays a part in a fight


def _ask(gm: Client, table: Table) -> float:
    before = gm.get(table.cursor_address).text
    reply = gm.post(Post(f"{table.address}fight/forecast/", {"count": "1"}))
    whole = "forecast-wins" in reply.text and re.search(r"\b1\s?000\b", reply.text)
    if not whole and reply.seconds <= TARGET_SECONDS:  # a slow one is cut short, and misses the target anyway
        raise WrongReply(f"Not a forecast of 1,000 fights: {reply.text[-300:]}")
    if gm.get(table.cursor_address).text != before:
        raise WrongReply("The forecast changed the campaign.")
    return reply.seconds


def _beside(asker: Served, other: Served, runs: int) -> tuple[list[float], list[float], list[float]]:
    """Seconds: the forecasts, and the other table's page without and with them."""
    with asker.client(asker.table.gm) as gm, other.client(other.table.user("player")) as player:

        def look() -> float:
            time.sleep(PAUSE_SECONDS)
            return player.get(other.table.address).seconds

        look()
        calm, meanwhile = [look() for _ in range(10 * runs)], []
        with ThreadPoolExecutor(1) as pool:
            forecasts = pool.submit(lambda: [_ask(gm, asker.table) for _ in range(runs)])
            while not forecasts.done():
                meanwhile.append(look())
        return forecasts.result(), calm, meanwhile


def _rules_alone(game: str) -> float:
    started = time.process_time()
    forecast(four_against_four(game))
    return time.process_time() - started


def run(stage: Stage) -> Iterator[Report]:
    report, runs = Report("1,000 fights of 4 against 4", ("Game", "Measure", "Time")), stage.samples(3, 1)
    with new_site() as site:
        other = stage.build(site, stage.games[0], **_SMALL)
        askers = [stage.build(site, game, slug=game, players=4, foes=4, **_SMALL) for game in stage.games]
        for game, asker in zip(stage.games, askers, strict=True):
            forecasts, calm, meanwhile = _beside(asker, other, runs)
            alone = [_rules_alone(game) for _ in range(runs)]
            for what, times in (("Request to reply", forecasts), ("Eight who all differ, rules only", alone)):
                met = median(times) <= TARGET_SECONDS
                cells = game.capitalize(), what, f"{median(times):.2f} s"
                report.add(*cells, target=f"≤ {TARGET_SECONDS} s", met=met)
            report.add(
                game.capitalize(),
                "Another table's page meanwhile, p95",
                f"{ms(p95(meanwhile))} ({ms(p95(calm))} without)",
                target=f"≤ {ms(OTHERS_TARGET_SECONDS)}",
                met=p95(meanwhile) <= OTHERS_TARGET_SECONDS,
            )
    yield report
