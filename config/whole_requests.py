"""Reading a request's whole body before Django sees it.

Otherwise a stalled upload would hold one of the few threads, and half a form would be acted on.
"""

import asyncio
from http import HTTPStatus

from django.conf import settings
from django.utils import translation

from campaigns.views.base import TOO_LARGE
from config.protocol import App, Message, Receive, Scope, Send

STALL_SECONDS = 60.0


class _TooLarge(Exception):
    pass


def whole_bodies(app: App, limit: int) -> App:
    async def wrapper(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body = await _read(scope, receive, limit)
        except _TooLarge:
            return await _refuse(send, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _in_every_language())
        except TimeoutError:
            return await _refuse(send, HTTPStatus.REQUEST_TIMEOUT, "", (b"connection", b"close"))
        except ConnectionAbortedError:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        # Django reads as many bytes as Content-Length says, and a chunked request has none.
        headers = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
        headers.append((b"content-length", b"%d" % len(body)))
        return await app(scope | {"headers": headers}, replay, send)

    return wrapper


async def _read(scope: Scope, receive: Receive, limit: int) -> bytes:
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        raise _TooLarge
    body = bytearray()
    while True:
        async with asyncio.timeout(STALL_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body += message.get("body", b"")
        if len(body) > limit:
            raise _TooLarge
        if not message.get("more_body"):
            return bytes(body)


def _in_every_language() -> str:
    """Django has not seen the request, so the reader's language is unknown."""
    lines = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            lines.append(str(TOO_LARGE))
    return "\n".join(lines)


async def _refuse(send: Send, status: HTTPStatus, text: str, *extra: tuple[bytes, bytes]) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), *extra]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
