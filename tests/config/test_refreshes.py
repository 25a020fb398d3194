"""The thread that answers live pages."""

import asyncio
import threading

import pytest
from django.http import HttpResponse, StreamingHttpResponse

from config import refreshes

REFRESH = [(b"x-prival-refresh", b"1")]


async def common_pool(scope, receive, send):
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": b"pool"})


def lane_for(view):
    def handler(environ, start_response):
        response = view(environ["PATH_INFO"])
        start_response(f"{response.status_code} Whatever", [("Set-Cookie", " a=b")])
        return response

    return refreshes.RefreshLane(handler, common_pool)


async def ask(lane, path="/", method="GET", headers=REFRESH):
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"method": method, "path": path, "headers": headers, "query_string": b"", "http_version": "1.1"}
    await asyncio.wait_for(lane(scope, None, send), 30)
    start, body = sent
    return start["status"], start["headers"], body["body"]


def test_a_refresh_gets_the_views_status_headers_and_body():
    lane = lane_for(lambda path: HttpResponse(path, status=404))
    assert asyncio.run(ask(lane, "/gone/")) == (404, [(b"set-cookie", b"a=b")], b"/gone/")


@pytest.mark.parametrize("request_", [{"headers": []}, {"method": "POST"}, {"path": "/file/"}])
def test_other_requests_and_files_go_to_the_common_pool(request_):
    lane = lane_for(lambda path: StreamingHttpResponse([b"x"]) if path == "/file/" else HttpResponse("lane"))
    assert asyncio.run(ask(lane, **request_))[2] == b"pool"


def test_a_page_that_hangs_does_not_hold_up_later_ones(monkeypatch):
    monkeypatch.setattr(refreshes, "STUCK_SECONDS", -1)
    begun, released = threading.Event(), threading.Event()

    def view(path):
        begun.set()
        released.wait(30)
        return HttpResponse("lane")

    async def run(lane):
        hanging = asyncio.create_task(ask(lane))
        await asyncio.to_thread(begun.wait, 30)
        meanwhile = await ask(lane)
        released.set()
        return [reply[2] for reply in (meanwhile, await hanging, await ask(lane))]

    assert asyncio.run(run(lane_for(view))) == [b"pool", b"lane", b"lane"]
