"""Real pages from a real server, in the system's Chromium.

Tests here reach the database only through the site (`site.manage`, `site.python`), never the `db` fixture.
"""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chromium import DESKTOP, MISSING, PHONE, find_chromium
from tests.servers import Site

PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    """One for a module, not the session: while Playwright's event loop runs, Django refuses queries."""
    path = find_chromium()
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(MISSING)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def site(browser, request):
    """A site that a module's tests share: empty, or the demo after `pytestmark = pytest.mark.demo`."""
    original = "demo_site" if request.node.get_closest_marker("demo") else "empty_site"
    with Site(copy_of=request.getfixturevalue(original)) as running:
        yield running


@pytest.fixture
def open_page(browser, site):
    """`open_page("/path/", user="gm", phone=True, locale="ru")` opens a page in a browser of its own.

    `page.context.new_page()` is another tab. A script error or a 5xx in any of them fails the test.
    """
    faults = []

    def note_failure(response):
        if response.status >= 500:
            faults.append(f"{response.status} from {response.url}\n{site.output}")

    def note_violation(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_(path=None, *, user=None, phone=False, locale="en"):
        context = browser.new_context(base_url=site.url, locale=locale, **(PHONE if phone else DESKTOP))
        contexts.callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
        context.on("response", note_failure)
        context.on("console", note_violation)
        if user:
            context.add_cookies([{"name": "sessionid", "value": site.session_of(user), "url": site.url}])
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    with ExitStack() as contexts:
        yield open_
    assert not faults, "\n".join(faults)
