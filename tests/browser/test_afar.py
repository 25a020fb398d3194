"""A table opened from afar, through a proxy that holds event streams back."""

import http.client
import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.proxies import free_ports, nginx, require_nginx

JOURNAL = "/c/camp/journal/"
# Compression keeps the stream until it ends, and nginx is deaf to our plea not to buffer.
BUFFERING = """
server {{
  listen 127.0.0.1:{front};
  access_log {folder}/asked;
  gzip on; gzip_types text/event-stream; gzip_proxied any;
  location / {{
    proxy_pass http://127.0.0.1:{back};
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Accept-Encoding "";
    proxy_ignore_headers X-Accel-Buffering;
  }}
}}
"""


@pytest.fixture(scope="module")
def front(site):
    require_nginx()
    site.found_campaign("camp", "gm", "first")
    [port] = free_ports(1)
    with nginx(site.folder, BUFFERING.format(front=port, back=site.port, folder=site.folder)):
        yield port


def test_the_proxy_holds_a_stream_back(site, front):
    connection = http.client.HTTPConnection("127.0.0.1", front, timeout=1)
    connection.request("GET", "/live/", headers={**site.headers_of("first"), "Accept-Encoding": "gzip"})
    with pytest.raises(TimeoutError):
        connection.getresponse().read(1)
    connection.close()


def test_a_page_behind_it_stays_current(open_page, site, front):
    page = open_page(f"http://127.0.0.1:{front}{JOURNAL}", user="first", phone=True)

    def hears(*texts):
        for text in texts:
            assert site.request(f"{JOURNAL}post/", f"text={text}", user="gm").status == 302
        for text in texts:
            expect(page.locator("#journal")).to_contain_text(text)

    hears("before-the-page-noticed")
    hears("one-alone")
    hears("then", "three", "together")
    expect(page.locator("#offline")).to_be_hidden()
    assert "poll HTTP" in (site.folder / "asked").read_text()


def test_a_phone_can_add_the_site_to_its_home_screen(open_page):
    page = open_page("/accounts/login/", phone=True, locale="ru")
    tools = page.context.new_cdp_session(page)
    found = tools.send("Page.getAppManifest")
    app = json.loads(found["data"])

    assert (found["errors"], app["display"], app["start_url"]) == ([], "standalone", "/")
    for icon in app["icons"]:
        picture = Image.open(BytesIO(page.request.get(icon["src"]).body()))
        assert "{}x{}".format(*picture.size) == icon["sizes"]
    assert {icon["sizes"] for icon in app["icons"]} == {"192x192", "512x512"}
