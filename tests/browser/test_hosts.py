"""Several server processes on one PostgreSQL."""

import os

import pytest
from playwright.sync_api import expect

from tests.servers import listen, next_event

pytestmark = pytest.mark.skipif(
    not os.environ.get("DATABASE_URL", "").startswith("postgres"), reason="Several hosts need PostgreSQL."
)


@pytest.fixture(scope="module")
def other_host(site):
    site.found_campaign("camp", "gm", "first", "second")
    with site.twin("--workers", "2") as twin:
        yield twin


def test_an_action_on_one_host_reaches_a_browser_on_another(site, other_host, open_page):
    page = open_page("/c/camp/journal/", user="first")
    for text in ("one", "two", "three"):  # the first alone might be caught up with on connecting
        assert other_host.request("/c/camp/journal/post/", f"text=word-{text}", "gm").status == 302
        expect(page.locator("#journal")).to_contain_text(f"word-{text}")


def test_a_secret_keeps_its_audience_across_hosts_and_removal_ends_the_stream(site, other_host):
    second = site.python("from campaigns.models import User; print(User.objects.get(username='second').pk)")
    with listen(other_host, "second") as stream:
        site.request("/c/camp/journal/post/", "text=hush&to=gm", "gm").read()
        site.request("/c/camp/journal/post/", "text=aloud", "gm").read()
        assert site.text("/c/camp/cursor/", user="second") in next_event(stream)["data"]
        assert site.request(f"/c/camp/members/{second.strip()}/remove/", "", "gm").status == 302
        assert next_event(stream) is None
