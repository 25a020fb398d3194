"""The ASGI wrappers, at moments that a real socket cannot be made to hit."""

import asyncio
import gzip
import json

import pytest

from campaigns.updates import live
from config import streams, whole_requests

USER = 7
HELLO = b"event: hello\ndata: [3]\n\n"


async def granting(scope, receive, send):
    grant = json.dumps({"user": USER, "is_gm": [[3, False]]}).encode()
    await send({"type": "http.response.start", "status": 200, "headers": [(b"x-prival-stream", grant)]})
    await send({"type": "http.response.body", "body": b"the view's own body"})


def exchange(app, incoming=(), on_event=lambda body, hang_up: None, query=b""):
    """Run one request to its end. Returns the status and the body's pieces."""
    sent = []

    async def run():
        queue = asyncio.Queue()
        for message in incoming:
            queue.put_nowait(message)

        async def send(message):
            sent.append(message)
            if message.get("body"):
                on_event(message["body"], lambda: queue.put_nowait({"type": "http.disconnect"}))

        await asyncio.wait_for(
            app({"type": "http", "headers": [], "query_string": query}, queue.get, send), 30
        )

    asyncio.run(run())
    return sent[0]["status"], [message["body"] for message in sent if message.get("body")]


def notify():
    live.publish(live.Notice(3, "abc", frozenset({"journal"})), lambda user, is_gm: True)


def test_a_quiet_stream_pings_and_is_forgotten_when_the_browser_leaves(monkeypatch):
    monkeypatch.setattr(streams, "PING_SECONDS", 0.01)

    _status, events = exchange(
        streams.live_streams(granting, lane=None), on_event=lambda body, hang_up: body == HELLO or hang_up()
    )

    assert events[:2] == [HELLO, b"event: ping\ndata: 1\n\n"]
    assert not live._open_streams()


def test_a_stream_ends_when_its_own_user_is_disconnected():
    def on_event(body, hang_up):
        live.disconnect(USER + 1 if body == HELLO else USER)
        notify()

    _status, events = exchange(streams.live_streams(granting, lane=None), on_event=on_event)

    assert events == [HELLO, b'data: {"campaign":3,"cursor":"abc","topics":["journal"]}\n\n']


def test_a_poll_ends_once_it_has_told_what_was_waiting():
    def twice(body, hang_up):
        for _ in range(2 if body == HELLO else 0):
            notify()

    _status, events = exchange(streams.live_streams(granting, lane=None), on_event=twice, query=b"poll")

    assert len(events) == 3
    assert not live._open_streams()


def test_a_grant_is_void_if_access_changed_while_it_was_being_made():
    async def revoked_meanwhile(scope, receive, send):
        await granting(scope, receive, send)
        live.disconnect(USER)

    assert exchange(streams.live_streams(revoked_meanwhile, lane=None)) == (200, [])


def test_a_listener_that_falls_behind_is_dropped_rather_than_buffered_for():
    def flood(body, hang_up):
        for _ in range(live.BACKLOG * 3 if body == HELLO else 0):
            notify()

    _status, events = exchange(streams.live_streams(granting, lane=None), on_event=flood)

    assert len(events) == 1 + live.BACKLOG


def test_events_packed_one_by_one_make_one_gzip_body():
    events, packer = [HELLO, "ход Галки ".encode() * 400, HELLO, HELLO], streams._Gzip()

    body = b"".join(map(packer.pack, events)) + packer.end()

    assert gzip.decompress(body) == b"".join(events)


async def echo(scope, receive, send):
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": (await receive())["body"]})


def piece(body, more):
    return {"type": "http.request", "body": body, "more_body": more}


@pytest.mark.parametrize(("last", "status"), [(b"45", 200), (b"456", 413)])
def test_a_body_of_undeclared_length_may_reach_the_cap_but_not_pass_it(last, status):
    assert (
        exchange(whole_requests.whole_bodies(echo, 5), [piece(b"123", True), piece(last, False)])[0] == status
    )


def test_an_upload_that_stalls_is_given_up(monkeypatch):
    monkeypatch.setattr(whole_requests, "STALL_SECONDS", 0.01)
    assert exchange(whole_requests.whole_bodies(echo, 5), [piece(b"123", True)]) == (408, [])
