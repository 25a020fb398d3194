"""Real pages from a real server, in the system's Chromium.

Tests here reach the database only through the site (`site.prepare`, `site.python`), never the `db` fixture.
"""

import os
import re
from contextlib import ExitStack, suppress
from functools import partial

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.chromium import DESKTOP, DISABLED_FEATURES, MISSING, PHONE, find_chromium
from tests.forks import ForkedSite

PATIENCE_MS = 30_000
# Pages are laid out and take taps as ever, but get no memory for pixels, at which no test looks.
_NO_PIXELS = "--force-gpu-mem-available-mb=0"
_SLOW_SOUND = "--audio-buffer-size=8192"  # or a page that may chime wakes a hundred times a second
# Together these spare a fifteenth of the browser's time.
_THRIFT = [
    # It would set up a new frame for each page, and keep a renderer in reserve.
    f"{DISABLED_FEATURES},RenderDocument,SpareRendererForSitePerProcess,ProactivelySwapBrowsingInstance,"
    "BackgroundResourceFetch,AudioServiceOutOfProcess",
    # A page lives for seconds, too few for collecting often or optimising hard to pay.
    "--js-flags=--single-threaded-gc --min-semi-space-size=32 --initial-old-space-size=256 "
    "--no-memory-reducer --no-turbofan",
]
_HURRIED = {"playbackRate": 50}  # every animation still runs, in a frame or two
# htmx catches its own errors, and only logs them.
_REPORTED = re.compile(r"Content Security Policy|htmx:(target|swap|oob|syntax|eval|onLoad|invalidPath)")
# Listening for responses instead would make Playwright pass on each of a page's dozens.
_FAILED = re.compile(r"Failed to load resource: the server responded with a status of (\d+)")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """One for this folder, not the session: while Playwright's event loop runs, Django refuses queries."""
    path = find_chromium()
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(MISSING)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=[*_THRIFT, _NO_PIXELS, _SLOW_SOUND])
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def site(browser, request):
    """A site that a module's tests share: empty, or the demo after `pytestmark = pytest.mark.demo`."""
    original = "demo_site" if request.node.get_closest_marker("demo") else "empty_site"
    with ForkedSite(copy_of=request.getfixturevalue(original)) as running:
        yield running


def _close(context):
    for page in context.pages:
        with suppress(Error):  # it may be navigating
            page.evaluate("0")  # what the last step caused is reported before this returns
    context.close()


@pytest.fixture
def page_faults():
    """What has gone wrong in a test's pages. It fails the test, unless the test clears it."""
    faults = []
    yield faults
    assert not faults, "\n".join(faults)


def _go_past_a_reload(goto, address, **options):
    """A live page whose subject has changed reloads itself, perhaps just as the test leaves it."""
    try:
        return goto(address, **options)
    except Error as error:
        if "interrupted by another navigation" not in error.message and "ERR_ABORTED" not in error.message:
            raise
        return goto(address, **options)


@pytest.fixture
def open_page(browser, site, page_faults):
    """`open_page("/path/", user="gm", phone=True, locale="ru")` opens a page in a browser of its own.

    `page.context.new_page()` is another tab. A script error, a refusal of the content security policy,
    a missing static file or a 5xx in any of them fails the test.
    """

    def note_fault(message):
        if message.type == "error" and _REPORTED.search(message.text):
            page_faults.append(message.text)
        elif failed := _FAILED.match(message.text):
            status, address = int(failed[1]), message.location["url"]
            if status >= (400 if "/static/" in address else 500):
                page_faults.append(f"{status} from {address}\n{site.output}")

    def open_(path=None, *, user=None, phone=False, locale="en", zone=None):
        device = PHONE if phone else DESKTOP
        context = browser.new_context(base_url=site.url, locale=locale, timezone_id=zone, **device)
        contexts.callback(_close, context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: page_faults.append(error.error.stack or error.error.message))
        context.on("console", note_fault)
        if user:
            context.add_cookies([{"name": "sessionid", "value": site.session_of(user), "url": site.url}])
        page = context.new_page()
        page.goto = partial(_go_past_a_reload, page.goto)
        context.new_cdp_session(page).send("Animation.setPlaybackRate", _HURRIED)
        if path:
            page.goto(path)
        return page

    with ExitStack() as contexts:
        yield open_
