"""`prival serve` as its users meet it: a real process, over real sockets."""

import gzip
import json
import re
import signal
import socket
import sys
from contextlib import ExitStack

import pytest

from config.server import THREADS
from tests import originals
from tests.forks import ForkedSite
from tests.servers import PATIENCE, Site, listen, next_event

JOURNAL = "/c/camp/journal/"
POST = f"{JOURNAL}post/"


@pytest.fixture(scope="module")
def site(empty_site):
    with Site(copy_of=empty_site) as running:
        running.found_campaign("camp", "gm", "first", "second")
        running.found_campaign("other", "stranger")
        yield running


def say(site, user, body, path=POST):
    assert site.request(path, body, user=user).status == 302


def start_posting(site, body, promised):
    headers = site.headers_of("gm") | {
        "Host": "localhost",
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": promised,
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    connection = socket.create_connection(("127.0.0.1", site.port), timeout=PATIENCE)
    connection.sendall(f"POST {POST} HTTP/1.1\r\n{head}\r\n{body}".encode())
    return connection


def test_the_admin_link_is_printed_until_there_is_an_admin():
    with Site() as site:
        assert 'type="password"' in site.text(re.search(r"/setup/\S+", site.output)[0])
        site.python("from campaigns.models import User; User.objects.create_superuser('boss')")
        site.restart()
        assert "/setup/" not in site.output


def test_a_module_and_its_imports_are_hashed_compressed_and_cached_for_good(site):
    path = re.search(r"/static/js/live\.\w{12}\.js", site.text(JOURNAL, user="gm"))[0]
    response = site.request(path, headers={"Accept-Encoding": "gzip"})

    assert "immutable" in response.headers["Cache-Control"]
    imported = re.search(r'from "\./(morph\.\w{12}\.js)"', gzip.decompress(response.read()).decode())[1]
    assert "export function morph" in site.text(f"/static/js/{imported}")


def test_a_page_s_common_styles_come_as_one_file_in_their_order(site):
    (path,) = re.findall(r'rel="stylesheet" href="([^"]+)"', site.text(JOURNAL, user="gm"))
    joined = site.text(path)

    assert "@import" not in joined
    assert 0 < joined.index("--accent:") < joined.index("#toast {") < joined.index(".case-file")


def test_a_refresh_gets_the_live_regions_and_the_cursor_without_the_frame(site):
    whole = site.text(JOURNAL, user="gm")
    bare = site.text(JOURNAL, user="gm", headers={"X-Prival-Refresh": "1"})

    for part in (r'data-cursor="\w*"', r'id="journal" data-live=.*</main>'):
        assert re.search(part, bare, re.DOTALL)[0] == re.search(part, whole, re.DOTALL)[0]
    assert "<script" in whole and "<nav" in whole
    assert "<script" not in bare and 'class="top"' not in bare


def test_a_stream_opens_with_its_campaigns_and_shows_nothing_of_the_grant(site):
    campaign = int(re.search(r'data-campaign="(\d+)"', site.text(JOURNAL, user="first"))[1])

    with site.request("/live/", user="first", headers={"Accept-Encoding": "gzip"}) as stream:
        assert next_event(stream) == {"event": "hello", "data": f"[{campaign}]"}
        assert stream.headers["Content-Type"] == "text/event-stream"
        assert not {"x-prival-stream", "content-length", "content-encoding"} & set(
            map(str.lower, stream.headers)
        )


def test_a_stream_needs_a_login(site):
    assert site.request("/live/").status == 401


def test_a_notice_reaches_only_the_entrys_audience_and_carries_no_content(site):
    def cursor(user, slug="camp"):
        return site.text(f"/c/{slug}/cursor/", user=user)

    with ExitStack() as stack:
        gm, first, second, stranger = (
            stack.enter_context(listen(site, user)) for user in ("gm", "first", "second", "stranger")
        )
        say(site, "first", "text=hush&to=gm")
        hidden = cursor("gm")
        say(site, "first", "text=aloud")
        say(site, "stranger", "text=elsewhere", "/c/other/journal/post/")

        notice = json.loads(next_event(gm)["data"])
        assert notice == {"campaign": notice["campaign"], "cursor": hidden, "topics": ["journal", "showing"]}
        assert json.loads(next_event(first)["data"]) == notice | {"own": True}
        assert json.loads(next_event(second)["data"])["cursor"] == cursor("second") != hidden
        assert json.loads(next_event(stranger)["data"])["cursor"] == cursor("stranger", "other")


def test_open_streams_and_stalled_uploads_hold_no_threads(site):
    with ExitStack() as stack:
        for _ in range(THREADS * 2):
            stack.enter_context(listen(site, "first"))
            stack.enter_context(start_posting(site, "text=stalled", promised=100))
        assert site.text("/healthz") == "ok"


def test_a_truncated_post_never_runs(site):
    with start_posting(site, "text=cut-short", promised=100) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(100) == b""
    with start_posting(site, "text=complete", promised=13) as connection:
        assert b" 302 " in connection.recv(100)

    page = site.text(JOURNAL, user="gm")
    assert "complete" in page and "cut-short" not in page


def test_an_oversized_body_is_refused_before_it_is_sent(site, settings):
    with start_posting(site, "", promised=settings.MAX_REQUEST_BYTES + 1) as connection:
        assert b" 413 " in connection.recv(100)


def test_a_chunked_form_arrives_whole(site):
    say(site, "gm", iter([b"text=in-two", b"-chunks"]))
    assert "in-two-chunks" in site.text(JOURNAL, user="gm")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_streams_quietly_and_a_restart_keeps_data_logins_and_static_files(site):
    say(site, "gm", "text=remember-me")
    manifest = site.data / "static" / "staticfiles.json"
    collected = manifest.stat().st_mtime_ns

    with listen(site, "gm") as stream:
        code, console = site.stop(signal.SIGINT), site.output
        site.start()
        assert stream.read() == b""  # a stream that was cut off would raise IncompleteRead

    assert code == 0 and console.endswith("Press Ctrl-C to stop.\n")
    assert "remember-me" in site.text(JOURNAL, user="gm")
    assert manifest.stat().st_mtime_ns == collected


def test_on_loopback_it_says_so_and_answers_to_no_other_name(site):
    assert "Only this computer" in site.output and "--host 0.0.0.0" in site.output
    assert site.request("/healthz", headers={"Host": "elsewhere.test"}).status == 400


def test_opened_to_the_network_it_answers_to_this_computers_name_and_addresses(empty_site):
    with ForkedSite("--host", "0.0.0.0", copy_of=empty_site) as site:
        assert "Only this computer" not in site.output
        for host in [socket.gethostname(), *re.findall(r"http://([\d.:]+)", site.output)]:
            assert site.text("/healthz", headers={"Host": host}) == "ok"
        assert site.request("/healthz", headers={"Host": "elsewhere.test"}).status == 400


def test_a_public_url_is_allowed_as_host_and_origin_and_debug_needs_no_collecting():
    overruled = {"PRIVAL_PUBLIC_URL": "http://elsewhere.test", "PRIVAL_DEBUG": "1"}
    with Site("--public-url", "http://Game.test/", copy_of=originals.tables(), **overruled) as site:
        site.found_campaign("camp", "gm")
        assert "Other devices open http://game.test/" in site.output

        def post_from(origin):
            return site.request(POST, "text=hi", "gm", {"Host": "game.test", "Origin": origin}).status

        assert (post_from("http://game.test"), post_from("http://elsewhere.test")) == (302, 403)
        assert "--accent" in site.text("/static/css/base.css")
        assert not any((site.data / "static").iterdir())
