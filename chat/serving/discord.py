"""Discord's webhooks."""

import re
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import httpx
from django.conf import settings

from chat.models import DISCORD
from chat.outbox.pages import BOLD, STRUCK, Page, Paper, utf16_length
from chat.outbox.steps import Step, Verb
from chat.serving.service import CONNECT_SECONDS, PATIENCE_SECONDS, Gone, Later, Pace, Rejected, Service

UNKNOWN_MESSAGE, UNKNOWN_CHANNEL = 10008, 10003
SUPPRESS_EMBEDS = 4
_SPECIAL = "\\*_~`|[]<>"
_MARKUP = re.compile(rf"[{re.escape(_SPECIAL)}]|^[-#+]|^(\d+)(?=\. )")
_MARKS = {BOLD: "**", STRUCK: "~~", "": ""}
_METHODS = {Verb.SEND: "POST", Verb.EDIT: "PATCH", Verb.DELETE: "DELETE"}


def content_of(page: Page) -> str:
    """Discord reads every message as Markdown."""
    lines = (
        (
            _MARKUP.sub(lambda found: f"{found[1]}\\" if found[1] else f"\\{found[0]}", text.strip()),
            _MARKS[style],
        )
        for text, style in page.rows
    )
    return "\n".join(text and f"{mark}{text}{mark}" for text, mark in lines)


def _body_of(response: httpx.Response) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(body := response.json(), dict):
            return body
    return {}


class Discord(Service):
    paper = Paper(2000, lambda letter: utf16_length(letter) + (letter in _SPECIAL))

    def __init__(self, proxy: str) -> None:
        timeout = httpx.Timeout(PATIENCE_SECONDS, connect=CONNECT_SECONDS)
        self._client = httpx.AsyncClient(proxy=proxy or None, timeout=timeout)

    def pace_for(self, chat: str) -> Pace:
        return Pace((5, 2.5), (30, 61))

    async def perform(self, step: Step) -> str:
        channel = step.letter.channel
        assert channel
        address = (
            f"{settings.DISCORD_API}/api/v10/webhooks/{step.chat.removeprefix(DISCORD)}/{channel.secret}"
        )
        query = {"thread_id": str(step.letter.thread)} if step.letter.thread else {}
        body = {"content": content_of(step.page), "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
        try:
            response = await self._client.request(
                _METHODS[step.verb],
                f"{address}/messages/{step.message_id}" if step.message_id else address,
                params=query if step.message_id else query | {"wait": "true"},
                json=None if step.verb is Verb.DELETE else body,
            )
        except httpx.HTTPError as error:
            raise Later(f"Discord: {type(error).__name__}") from None
        answer, status = _body_of(response), response.status_code
        if response.is_success or answer.get("code") == UNKNOWN_MESSAGE:
            return str(answer.get("id", ""))
        text = f"Discord: {status} {answer.get('message', '')}".replace(channel.secret, "…")
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            raise Later(text, float(answer.get("retry_after") or response.headers.get("Retry-After", 5)))
        if ("code" not in answer and status != HTTPStatus.BAD_REQUEST) or response.is_server_error:
            raise Later(text)  # with no code, it is the answer of something in between
        is_gone = (
            status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND) or answer.get("code") == UNKNOWN_CHANNEL
        )
        raise Gone(text) if is_gone else Rejected(text)

    async def close(self) -> None:
        await self._client.aclose()
