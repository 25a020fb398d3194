"""From a click or a step to the change on the players' screens, and to a response on one's own."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median

from playwright.sync_api import Browser, Page

from bench.browsers import chromium, logged_in
from bench.report import Report, ms, p95
from bench.stage import Served, Stage
from bench.table import Table
from tests.browser.grids import centre

SIX_SECONDS, ONE_SECONDS = 0.1, 0.02
WARM_UP = 2
# The pages note the times themselves, by the clock that they share, and are left alone meanwhile.
QUIET_SECONDS = 0.3
_NOW = "const now = () => performance.timeOrigin + performance.now();"
# When the finger lifts, and whether the next frame shows the token on its way, or the form being sent.
_AWAIT_PRESS = f"""(selector) => {{ {_NOW}
  window.pressed = new Promise((resolve) => addEventListener("pointerup", () => {{
    const [at, thing] = [now(), document.querySelector(selector)];
    const responds = () => thing.getAnimations().length > 0 || thing.matches(".htmx-request");
    requestAnimationFrame(() => resolve([at, responds()]));
  }}, {{ capture: true, once: true }}));
}}"""
_AWAIT_REST = "Promise.allSettled(document.getAnimations().map((motion) => motion.finished)).then(() => 0)"
# The first frames with the token's change, and with all of the action's.
_AWAIT_CHANGE = f"""(selector) => {{ {_NOW}
  const drawn = (element, ...names) => new Promise((resolve, reject) => {{
    const state = () => String(names.map((name) => element.getAttribute(name)));
    const before = state();
    const observer = new MutationObserver(() => {{
      if (state() === before) return;
      observer.disconnect();
      const changed = now();
      requestAnimationFrame(() => setTimeout(() => resolve([changed, now()])));
    }});
    observer.observe(element, {{ attributeFilter: names }});
    setTimeout(() => reject(new Error("Nothing changed.")), 30000);
  }});
  const token = drawn(document.querySelector(selector), "data-health", "data-cell");
  window.changed = Promise.all([token, drawn(document.body, "data-cursor")]).then(([a, b]) => [...a, b[1]]);
}}"""


@dataclass(frozen=True)
class Deed:
    """Something done to the first hero's token."""

    page: Page
    responds: str  # the selector of what should show it at once
    prepare: Callable[[], Callable[[], None]]  # does all but the last gesture, and returns that


def _token(table: Table) -> str:
    return f'#board .token[data-id="{table.heroes[0]}"]'


def _wound(gm: Page, table: Table) -> Deed:
    form = gm.locator(selector := f"#health-{table.heroes[0]}")

    def prepare() -> Callable[[], None]:
        form.evaluate("(form) => form.closest('details')?.setAttribute('open', '')")
        form.locator("[name=change]").fill(table.wound.data["change"])
        form.locator("button").hover()
        gm.mouse.down()
        return gm.mouse.up

    return Deed(gm, selector, prepare)


def _step(walker: Page, table: Table) -> Deed:
    def prepare() -> Callable[[], None]:
        point = centre(walker, (int(table.step.data["x"]), int(table.step.data["y"])))
        walker.touchscreen.tap(*point)  # in a fight it is the second tap that moves
        return lambda: walker.touchscreen.tap(*point)

    return Deed(walker, _token(table), prepare)


def _repeat(
    served: Served, deed: Deed, watchers: list[Page], count: int
) -> tuple[list[list[float]], list[bool]]:
    """For each watcher each time, the seconds until each column's moment. Each time is undone."""
    table, times, responses = served.table, [], []
    with served.client(table.gm) as gm:
        for _ in range(WARM_UP + count):
            finish = deed.prepare()
            deed.page.evaluate(_AWAIT_PRESS, deed.responds)
            for page in watchers:
                page.evaluate(_AWAIT_CHANGE, _token(table))
            time.sleep(QUIET_SECONDS)
            finish()
            time.sleep(QUIET_SECONDS)
            pressed, responded = deed.page.evaluate("window.pressed")
            times += [[(at - pressed) / 1000 for at in page.evaluate("window.changed")] for page in watchers]
            responses.append(responded)
            undo = gm.act(table.undo(gm.get(table.cursor_address).text)).headers["X-Prival-Done"]
            for page in (deed.page, *watchers):
                page.wait_for_selector(f'body[data-cursor="{undo}"]', state="attached")
                page.evaluate(_AWAIT_REST)  # the undo has motions of its own
    return times[WARM_UP * len(watchers) :], responses[WARM_UP:]


def _measure(report: Report, browser: Browser, served: Served, count: int) -> None:
    table, game = served.table, served.table.game.capitalize()

    def seat(user: str) -> Page:
        page = stack.enter_context(logged_in(browser, served.site, user, phone=user != table.gm))
        with page.expect_response("**/cursor/"):  # asked for once the stream is open
            page.goto(table.address)
        return page

    def add(name: str, deed: Deed, watchers: list[Page]) -> None:
        times, responses = _repeat(served, deed, watchers, count)
        in_page, drawn, whole = zip(*times, strict=True)
        if watchers[1:]:
            target, met = f"all drawn, p95 ≤ {ms(SIX_SECONDS)}", p95(whole) <= SIX_SECONDS
        else:
            target, met = f"token drawn, median ≤ {ms(ONE_SECONDS)}", median(drawn) <= ONE_SECONDS
        figures = (f"median {ms(median(each))}, p95 {ms(p95(each))}" for each in (in_page, drawn, whole))
        own = f"{sum(responses)} of {len(responses)}"
        report.add(game, name, *figures, own, target=f"{target}; every response", met=met and all(responses))

    with ExitStack() as stack:
        players = [seat(user) for user in table.players[:2]]
        add("A step, to one screen", _step(players[0], table), players[1:])
        gm = seat(table.gm)
        players += [seat(user) for user in table.players[2:]]
        add("A step, to six", _step(players[0], table), players)
        add("The GM's click, to six", _wound(gm, table), players)


def run(stage: Stage) -> Iterator[Report]:
    columns = (
        "Game",
        "What",
        "Token in the page",
        "Token drawn",
        "All drawn",
        "Own response in the next frame",
    )
    report, campaigns = Report("From a finger to the players' screens", columns), stage.usual
    with chromium() as browser:
        for served in campaigns:
            _measure(report, browser, served, stage.samples(21, 3))
    yield report
