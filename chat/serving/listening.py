"""Long polling. An update is confirmed only once it is dealt with, and one that comes again acts once."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Any

from django.utils.translation import gettext as _

from chat.linking import actions
from chat.playing.conversation import hear
from chat.playing.heard import Heard, answer_there
from chat.serving.bot_api import Telegram
from chat.serving.database import DatabaseThread
from chat.serving.delivery import lose_chat
from chat.serving.service import Fault, Later, backoff
from chat.serving.updates import Event, Migration, Presence, Press

NOTED_SECONDS = 60
BREATH_SECONDS = 0.2  # after an empty answer, in case something in between does not hold the poll open

logger = logging.getLogger("django.prival")


def _deal_with(event: Event, bot: str) -> str:
    match event:
        case Migration(old, new):
            actions.move_chat(old, new)
        case Presence(chat, True):
            actions.set_blocked(chat, False)
        case Presence(chat, False):
            lose_chat(chat)
        case Press(heard=heard) | (Heard() as heard):
            return hear(heard, bot)
    return ""


def _apologise(event: Event) -> str:
    told = _("Something went wrong on the site. Look at the journal before you try again.")
    if isinstance(event, Heard):
        answer_there(event, told)
    return told


class Listener:
    def __init__(
        self, database: DatabaseThread, telegram: Telegram, number: str, wake: asyncio.Event
    ) -> None:
        self._database, self._telegram, self._number, self._wake = database, telegram, number, wake
        self.username = ""
        self.offset: int | None = None
        self.errands: set[asyncio.Task[None]] = set()

    def _meanwhile(self, errand: Coroutine[Any, Any, None]) -> None:
        self.errands.add(task := asyncio.create_task(errand))
        task.add_done_callback(self.errands.discard)

    async def _take(self, event: Event) -> None:
        try:
            flash = await self._database.do(_deal_with, event, self.username)
        except Exception:
            logger.exception("The bot could not deal with an update")
            flash = await self._database.do(_apologise, event)
        self._wake.set()
        if isinstance(event, Press):
            self._meanwhile(self._telegram.acknowledge(event, flash))

    async def poll(self, *, wait: bool) -> None:
        if not self.username:
            self.username = await self._telegram.introduce()
            await self._database.do(actions.name_bot, self._number, self.username)
            self._meanwhile(self._telegram.list_commands())
        updates = await self._telegram.poll(self.offset, wait=wait)
        for number, event in updates:
            if event:
                await self._take(event)
            self.offset = number + 1
        if not updates:
            await asyncio.sleep(BREATH_SECONDS)

    async def listen(self) -> None:
        failures = 0
        noted: float | None = None
        while True:
            try:
                await self.poll(wait=noted is not None)  # a quick answer tells admin that all is well
            except Fault as fault:
                failures, noted = failures + 1, None
                await self._database.do(actions.note_error, str(fault), failing=True)
                await asyncio.sleep((isinstance(fault, Later) and fault.seconds) or backoff(failures))
                continue
            if noted is None or time.monotonic() - noted > NOTED_SECONDS:
                failures, noted = failures if noted is None else 0, time.monotonic()
                await self._database.do(actions.note_poll)
