"""A large scene: a step, sight, a player's first view of the map, and panning."""

from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from statistics import median

from playwright.sync_api import Browser, Page

from bench.browsers import chromium, logged_in
from bench.building import catacombs
from bench.client import Client, WrongReply
from bench.parts.first_load import THROTTLE
from bench.report import Report, ms, p95
from bench.stage import Stage, call, new_site
from bench.table import Expedition
from tests.servers import Site

TIMES_THE_FLOOR, SIGHT_SECONDS, VIEW_SECONDS, VIEW_KB = 8, 0.01, 2, 300
FRAME_SECONDS, SLOWER = 0.034, 4  # at 60 frames a second, at most one is dropped
WARM_UP = 3
_GROUND_DRAWN = """() => {
  const tiles = [...document.querySelectorAll("#board-ground div img")];
  return tiles.length && tiles.every((tile) => tile.complete && tile.naturalWidth) && performance.now();
}"""
_NOTE_FRAMES = """() => {
  window.frameTimes = [];
  requestAnimationFrame(function note(time) { frameTimes.push(time); requestAnimationFrame(note); });
}"""


def _first_view(browser: Browser, site: Site, party: Expedition) -> tuple[float, float]:
    """Seconds and kilobytes until every tile in the frame has come. The server has yet to make them."""
    sizes: list[int] = []
    with logged_in(browser, site, party.player, phone=True) as page:
        network = page.context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", THROTTLE)
        page.goto(party.address, wait_until="commit")
        seconds = page.wait_for_function(_GROUND_DRAWN).json_value() / 1000
        page.wait_for_timeout(200)  # for the last sizes to be reported
    return seconds, sum(sizes) / 1000


def _frames(page: Page, party: Expedition) -> list[float]:
    """Seconds between frames, while the map is dragged to and fro."""
    page.goto(party.address)
    page.wait_for_function(_GROUND_DRAWN)
    plane, box = page.locator("#board-plane"), page.locator("#board-frame").bounding_box()
    left, right, y = (
        box["x"] + 0.2 * box["width"],
        box["x"] + 0.8 * box["width"],
        box["y"] + 0.3 * box["height"],
    )
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    page.mouse.move(right, y)
    page.mouse.down()
    page.evaluate(_NOTE_FRAMES)
    places = set()
    for x in (left, right, left):
        page.mouse.move(x, y, steps=15)
        places.add(plane.get_attribute("style"))
    if len(places) == 1:
        raise WrongReply("Dragging did not move the map.")
    return [(later - earlier) / 1000 for earlier, later in pairwise(page.evaluate("frameTimes"))]


def _steps(site: Site, party: Expedition) -> list[tuple[float, float, float]]:
    """For each cell: the floor, the step, and the walker's table after it."""
    with closing(Client(site, party.player)) as client:
        return [
            (
                client.floor(),
                client.call(party.move_address, party.token, {"x": x, "y": y}).seconds,
                client.refetch(party.address).seconds,
            )
            for x, y in party.way
        ][WARM_UP:]


def _measure(report: Report, browser: Browser, site: Site, party: Expedition) -> None:
    with closing(Client(site, party.gm)) as client:
        client.get(party.address)  # loads the templates
    seconds, size = _first_view(browser, site, party)
    met, target = seconds <= VIEW_SECONDS and size <= VIEW_KB, f"≤ {VIEW_SECONDS} s, ≤ {VIEW_KB} kB"
    report.add(
        "A player's first view at 1.6 Mbit/s", f"{seconds:.2f} s, {size:.0f} kB", target=target, met=met
    )

    floor, step, table = map(median, zip(*_steps(site, party), strict=True))
    met, target = step <= TIMES_THE_FLOOR * floor, f"≤ {TIMES_THE_FLOOR}× the floor"
    report.add("A step, request to reply", f"{ms(step)}, {step / floor:.1f}×", target=target, met=met)
    report.add("The player's table after it", f"{ms(table)}, {table / floor:.1f}×")

    sight = p95(call(site, "bench.building.expedition.time_sight", party))
    report.add(
        "One viewer's sight, p95", ms(sight), target=f"≤ {ms(SIGHT_SECONDS)}", met=sight <= SIGHT_SECONDS
    )

    for viewer, user in (("player's phone", party.player), ("GM's laptop", party.gm)):
        with logged_in(browser, site, user, phone=user == party.player) as page:
            frames = _frames(page, party)
        report.add(
            f"A frame while panning on the {viewer}, {SLOWER}× slower",
            f"{ms(median(frames))}, p95 {ms(p95(frames))}",
            target=f"p95 ≤ {ms(FRAME_SECONDS)}",
            met=p95(frames) <= FRAME_SECONDS,
        )


def run(stage: Stage) -> Iterator[Report]:
    """In one game, since both share a scene's code."""
    usual = f"{catacombs.SIDE} cells a side, {catacombs.SEGMENTS:,} segments, {catacombs.LIGHTS} lights"
    title = f"A scene with 30 tokens: {stage.map.name if stage.map else usual}"
    report = Report(title, ("What", "Measured"))
    with new_site() as site:
        file = stage.map or catacombs.write(site.folder / "catacombs.dd2vtt")
        party = call(site, "bench.building.expedition.build", stage.games[-1], file, stage.samples(44, 8))
        with chromium() as browser:
            _measure(report, browser, site, party)
    yield report
