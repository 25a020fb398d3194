"""Telegram, through python-telegram-bot. It is imported only once there is a token."""

import asyncio
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from io import BytesIO
from itertools import cycle
from typing import Any

import telegram
from django.conf import settings
from django.http import Http404
from django.utils import translation
from PIL import Image
from telegram import error as errors
from telegram.constants import CallbackQueryLimit, MessageLimit
from telegram.request import HTTPXRequest

from campaigns.files.uploads import read_file
from chat.linking.selectors import Setup
from chat.models import Letter
from chat.outbox.pages import Page, Paper, utf16_length
from chat.outbox.steps import Step, Verb
from chat.playing.heard import MENU
from chat.serving.service import (
    CONNECT_SECONDS,
    PATIENCE_SECONDS,
    Fault,
    Gone,
    Later,
    Moved,
    NoTopic,
    Pace,
    Rejected,
    Service,
)
from chat.serving.updates import Event, Press, event_in, readable

POLL_SECONDS = 25
LARGEST_PICTURE = (2000, 2000)
_UPDATES = ("message", "callback_query", "my_chat_member")
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)
_MENTION_OR_COMMAND = re.compile(r"((?<![\w/<>])/[A-Za-z0-9_]+(?:@\w+)?|(?<!\w)@[A-Za-z0-9_]{2,})")
# A 400 has only its description to go by.
_DONE_ALREADY = ("is not modified", "to edit not found", "to delete not found")
_BY_DESCRIPTION: dict[str, type[Fault]] = {
    "chat not found": Gone,
    "thread not found": NoTopic,
    "topic_deleted": NoTopic,
    "topic_closed": Later,
    "rights to send": Later,
    "have no rights": Later,
}

os.environ.setdefault("PTB_TIMEDELTA", "1")  # or reading `retry_after` warns of a change to come


def _keyboard(page: Page) -> telegram.InlineKeyboardMarkup | None:
    rows = [
        [telegram.InlineKeyboardButton(text, callback_data=data) for text, data in row]
        for row in page.keyboard
    ]
    return telegram.InlineKeyboardMarkup(rows) if rows else None


def _contents(step: Step) -> dict[str, Any]:
    """Styles go as entities, and nothing is parsed: so whatever people have typed stays text.

    Telegram finds @mentions and /commands in plain text too, but not in code. Only the bot's own stay live.
    """
    page, entities, offset = step.page, [], 0
    for text, style in page.rows:
        pieces = [text] if step.letter.kind == Letter.Kind.REPLY else _MENTION_OR_COMMAND.split(text)
        for piece, kind in zip(pieces, cycle((style, telegram.MessageEntity.CODE))):
            if kind and piece.strip():
                entities.append(telegram.MessageEntity(kind, offset, utf16_length(piece)))
            offset += utf16_length(piece)
        offset += 1
    return {
        "text": "\n".join(row.text for row in page.rows),
        "entities": entities[: MessageLimit.MESSAGE_ENTITIES],
        "link_preview_options": _NO_PREVIEW,
        "reply_markup": _keyboard(page),
    }


def _photo(name: str) -> bytes:
    try:
        image, photo = Image.open(BytesIO(read_file(name))).convert("RGB"), BytesIO()
    except (Http404, OSError, Image.DecompressionBombError):
        raise Rejected("A picture could not be read.") from None
    image.thumbnail(LARGEST_PICTURE)
    image.save(photo, "JPEG", quality=85)
    return photo.getvalue()


class _Polling(HTTPXRequest):
    """The library reads a batch of updates whole or not at all."""

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        answer = HTTPXRequest.parse_json_payload(payload)
        return answer | {"result": list(map(readable, answer["result"]))} if "result" in answer else answer


class Telegram(Service):
    paper = Paper(MessageLimit.MAX_TEXT_LENGTH, utf16_length)

    def __init__(self, setup: Setup) -> None:
        self._secrets = [each for each in (setup.token.rpartition(":")[2], setup.proxy) if each]
        self._everywhere = Pace((25, 1))
        self._requests = [
            request(
                proxy=setup.proxy or None,
                read_timeout=seconds,
                write_timeout=PATIENCE_SECONDS,
                connect_timeout=CONNECT_SECONDS,
            )
            for request, seconds in ((HTTPXRequest, PATIENCE_SECONDS), (_Polling, CONNECT_SECONDS))
        ]
        sending, polling = self._requests
        self._bot = telegram.Bot(
            setup.token, f"{settings.TELEGRAM_API}/bot", request=sending, get_updates_request=polling
        )

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except errors.TelegramError as error:
            raise self._fault(error) from None

    def _fault(self, error: errors.TelegramError) -> Fault:
        text = f"Telegram: {type(error).__name__}: {error.message}"
        for secret in self._secrets:
            text = text.replace(secret, "…")
        text = text[:300]
        match error:
            case errors.RetryAfter(retry_after=wait):
                return Later(text, wait.total_seconds() if isinstance(wait, timedelta) else wait)
            case errors.ChatMigrated():
                return Moved(text, str(error.new_chat_id))
            case errors.Forbidden() if "Parsing the server response" not in text:  # as of a proxy's page
                return Gone(text)
            case errors.BadRequest():
                return next(
                    (kind for words, kind in _BY_DESCRIPTION.items() if words in text.lower()), Rejected
                )(text)
            case errors.Conflict():
                return Later(f"409 {text}")
            case errors.InvalidToken():
                return Later(f"401 {text}")
        return Later(text)

    def pace_for(self, chat: str) -> Pace:
        return Pace((3, 3), (20, 61)) if chat.startswith("-") else Pace((3, 3))

    async def introduce(self) -> str:
        """Returns the bot's username."""
        with self._faults():
            return (await self._bot.get_me()).username or ""

    async def list_commands(self) -> None:
        for language in (None, *dict(settings.LANGUAGES)):
            with translation.override(language or settings.LANGUAGE_CODE):
                menu = [(name, str(about)) for name, about in MENU.items()]
            with suppress(errors.TelegramError):  # the commands work without their menu
                await self._bot.set_my_commands(menu, language_code=language)

    async def poll(self, offset: int | None, *, wait: bool) -> list[tuple[int, Event | None]]:
        """Asking from an offset tells Telegram to forget all before it."""
        with self._faults():
            try:
                updates = await self._bot.get_updates(
                    offset, timeout=POLL_SECONDS * wait, allowed_updates=_UPDATES
                )
            except errors.Conflict as conflict:
                if "webhook is active" in conflict.message:  # left by whatever used the token before
                    await self._bot.delete_webhook()
                raise
            except (TypeError, KeyError) as error:  # or sending would stop too, with no word in admin
                raise Later(f"Telegram: its answer could not be read: {type(error).__name__}") from None
        return [(update.update_id, event_in(update)) for update in updates]

    async def acknowledge(self, press: Press, text: str) -> None:
        with suppress(errors.TelegramError):  # an old press can no longer be answered
            most = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
            await self._bot.answer_callback_query(press.query_id, text[:most] or None, show_alert=bool(text))

    async def _request(self, step: Step) -> str:
        bot, chat = self._bot, int(step.chat)
        if step.verb is Verb.SEND and not step.page.picture:
            sent = await bot.send_message(chat, message_thread_id=step.letter.thread, **_contents(step))
            return str(sent.message_id)
        try:
            if step.verb is Verb.DELETE:
                await bot.delete_message(chat, int(step.message_id))
            elif step.verb is Verb.EDIT:
                await bot.edit_message_text(chat_id=chat, message_id=int(step.message_id), **_contents(step))
            else:
                photo = await asyncio.to_thread(_photo, step.page.picture)
                return str((await bot.send_photo(chat, photo, reply_markup=_keyboard(step.page))).message_id)
        except errors.InvalidToken as error:  # also the library's name for a 404
            if "unauthorized" in error.message.lower():
                raise
            raise Rejected("Telegram: this Bot API server lacks a method.") from None
        return ""

    async def perform(self, step: Step) -> str:
        while wait := self._everywhere.wait():
            await asyncio.sleep(wait)
        self._everywhere.note()
        try:
            with self._faults():
                return await self._request(step)
        except Rejected as rejected:
            if not any(words in str(rejected) for words in _DONE_ALREADY):
                raise
        return ""

    async def close(self) -> None:
        for request in self._requests:
            await request.shutdown()
