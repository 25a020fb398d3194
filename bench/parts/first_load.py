"""The first load of the table, with an empty cache, through Chromium's network throttle."""

from collections.abc import Iterator
from contextlib import closing
from statistics import median

from playwright.sync_api import Browser

from bench.browsers import chromium, logged_in
from bench.client import WrongReply
from bench.report import Report
from bench.stage import Served, Stage
from bench.tab import Tab
from bench.table import Role

TARGET_SECONDS, TARGET_KB = 1.2, 150
THROTTLE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
STRAGGLERS_MS = 500  # for the icon and the like
# Deferred scripts and modules, which make the buttons work, have all run when DOMContentLoaded ends.
_USABLE = """() => new Promise((resolve) => new PerformanceObserver((paints) => {
  const [paint] = paints.getEntriesByName("first-contentful-paint");
  const [page] = performance.getEntriesByType("navigation");
  if (paint) resolve(Math.max(paint.startTime, page.domContentLoadedEventEnd));
}).observe({ type: "paint", buffered: true }))"""


def _load(browser: Browser, served: Served, role: Role) -> tuple[float, float, int]:
    """Seconds until it is usable; kilobytes and requests, but for pictures, until it is listening."""
    sizes: dict[str, int] = {}
    kinds: dict[str, str] = {}
    with logged_in(browser, served.site, served.table.user(role), phone=role == "player") as page:
        network = page.context.new_cdp_session(page)
        network.on(
            "Network.responseReceived", lambda e: kinds.update({e["requestId"]: e["response"]["mimeType"]})
        )
        network.on(
            "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
        )
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", THROTTLE)
        with page.expect_response("**/cursor/"):
            page.goto(served.table.address)
        usable = page.evaluate(_USABLE) / 1000
        page.wait_for_timeout(STRAGGLERS_MS)
        loaded = [size for request, size in sizes.items() if kinds.get(request) != "image/webp"]
        page.locator("#dock [hx-get*='/attack/']").first.click()
        page.locator("#dialog[open]").wait_for()
        if usable < 2 * THROTTLE["latency"] / 1000:
            raise WrongReply("The throttle did not hold.")
    with closing(Tab(served.site, served.table, served.table.user(role))) as tab:
        loaded.append(tab.first.size)  # the page does not see its worker's stream
    return usable, sum(loaded) / 1000, len(loaded)


def run(stage: Stage) -> Iterator[Report]:
    columns = ("Game", "Viewer", "Usable", "Transferred", "Requests")
    report, campaigns = Report("First load of the table at 1.6 Mbit/s and 150 ms", columns), stage.usual
    with chromium() as browser:
        for served in campaigns:
            for role, viewer in (("player", "Player, phone"), ("gm", "GM, laptop")):
                loads = [_load(browser, served, role) for _ in range(stage.samples(3, 1))]
                usable, size, requests = map(median, zip(*loads, strict=True))
                report.add(
                    served.table.game.capitalize(),
                    viewer,
                    f"{usable:.2f} s",
                    f"{size:.0f} kB",
                    requests,
                    target=f"≤ {TARGET_SECONDS} s, ≤ {TARGET_KB} kB",
                    met=usable <= TARGET_SECONDS and size <= TARGET_KB,
                )
    yield report
