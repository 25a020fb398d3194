"""From the GM's click to the changed health in each player's browser."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Browser, Page

from bench.browsers import chromium, logged_in
from bench.report import Report, ms, p95
from bench.sitting import health_of
from bench.stage import Served, Stage

TARGET_SECONDS = 0.1
WARM_UP = 3
STAGES = {"Notice heard": False, "Page fetched": False, "In the page": True, "Drawn": True}  # is it judged?
# The pages note the times themselves, by the clock that they share, and are left alone meanwhile.
QUIET_SECONDS = 0.4
_AWAIT_CLICK = """() => {
  addEventListener("click", () => (window.clicked = Date.now()), { capture: true, once: true });
}"""
_AWAIT_HEALTH = """([id, health]) => {
  window.changed = new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`#s${id} .who .figure`).textContent.startsWith(`${health}/`)) return;
      observer.disconnect();
      const changed = Date.now();
      requestAnimationFrame(() => setTimeout(() => {
        const fetched = performance.getEntriesByName(location.href, "resource").at(-1);
        const network = [fetched.startTime, fetched.responseEnd].map((time) => time + performance.timeOrigin);
        resolve([...network, changed, Date.now()]);
      }));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(() => reject(new Error("The health never changed.")), 30000);
  });
}"""


def _click(gm: Page, players: list[Page], hero: str, change: int, health: int) -> list[list[float]]:
    """For each player, the seconds until each of the `STAGES`."""
    form = gm.locator(f"#health-{hero}")
    form.locator("[name=change]").fill(f"{change:+}")
    button = form.locator("button")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    gm.evaluate(_AWAIT_CLICK)
    for player in players:
        player.evaluate(_AWAIT_HEALTH, [hero, health])
    time.sleep(QUIET_SECONDS)
    gm.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(QUIET_SECONDS)
    moments = [player.evaluate("window.changed") for player in players]
    clicked = gm.evaluate("window.clicked")
    gm.locator(f"#s{hero}", has_text=f"{health}/").wait_for()
    return [[(moment - clicked) / 1000 for moment in pair] for pair in moments]


def _measure(browser: Browser, served: Served, clicks: int) -> list[list[float]]:
    table, hero, samples = served.table, served.table.heroes[0], []
    with ExitStack() as stack:
        gm, *players = pages = [
            stack.enter_context(logged_in(browser, served.site, user, phone=user != table.gm))
            for user in (table.gm, *table.players)
        ]
        for page in pages:
            with page.expect_response("**/cursor/"):  # asked for once the stream is open
                page.goto(table.address)
        health = health_of(hero, gm.content())
        for number in range(-WARM_UP, clicks):
            change = -1 if (number + WARM_UP) % 2 == 0 else 1
            health += change
            seen = _click(gm, players, hero, change, health)
            samples += seen if number >= 0 else []
    return samples


def run(stage: Stage) -> Iterator[Report]:
    report = Report("From the GM's click to the players' browsers", ("Game", "New health", "Median", "p95"))
    campaigns = stage.usual
    with chromium() as browser:
        for served in campaigns:
            columns = zip(*_measure(browser, served, stage.samples(31, 5)), strict=True)
            for (what, judged), times in zip(STAGES.items(), columns, strict=True):
                cells = served.table.game.capitalize(), what, ms(median(times)), ms(p95(times))
                if judged:
                    met = p95(times) <= TARGET_SECONDS
                    report.add(*cells, target=f"p95 ≤ {ms(TARGET_SECONDS)}", met=met)
                else:
                    report.add(*cells)
    yield report
