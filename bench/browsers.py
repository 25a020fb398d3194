"""Chromium, with a profile of its own for each account."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tests.chromium import DESKTOP, MISSING, PHONE, find_chromium
from tests.servers import Site


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (path := find_chromium()):
        raise SystemExit(MISSING)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


@contextmanager
def logged_in(browser: Browser, site: Site, user: str, *, phone: bool) -> Iterator[Page]:
    """A blank page with an empty cache."""
    with browser.new_context(base_url=site.url, locale="ru", **(PHONE if phone else DESKTOP)) as context:
        context.add_cookies([{"name": "sessionid", "value": site.session_of(user), "url": site.url}])
        yield context.new_page()
