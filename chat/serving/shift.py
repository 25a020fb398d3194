"""One spell of the bot's work, which lasts until its set-up changes or the server stops."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from chat.linking.selectors import Setup
from chat.models import DISCORD
from chat.outbox.actions import sweep
from chat.outbox.sorting import remind, sort
from chat.outbox.steps import due_chats
from chat.serving.database import DatabaseThread
from chat.serving.delivery import drain
from chat.serving.discord import Discord
from chat.serving.service import Pace, Service

LOOK_SECONDS = 0.5
REMIND_SECONDS = 20
SWEEP_SECONDS = 6 * 3600
LAST_SECONDS = 3  # for a message that is on its way when the shift ends


class _Round:
    """What is due, after whatever the clock asks for."""

    def __init__(self) -> None:
        self._next = {remind: 0.0, sweep: 0.0}

    def __call__(self) -> set[str]:
        for job, seconds in ((remind, REMIND_SECONDS), (sweep, SWEEP_SECONDS)):
            if time.monotonic() >= self._next[job]:
                self._next[job] = time.monotonic() + seconds
                job()
        sort()
        return due_chats()


async def work(setup: Setup, is_over: Callable[[], bool]) -> None:
    database, wake, closing, look = DatabaseThread(), asyncio.Event(), asyncio.Event(), _Round()
    draining: dict[str, asyncio.Task[None]] = {}
    paces: dict[str, Pace] = {}
    async with AsyncExitStack() as stack:
        stack.callback(database.close)
        discord, telegram, listening = Discord(setup.proxy), None, None
        stack.push_async_callback(discord.close)
        if setup.token:
            from chat.serving.bot_api import Telegram
            from chat.serving.listening import Listener

            telegram = Telegram(setup)
            stack.push_async_callback(telegram.close)
            listening = asyncio.create_task(Listener(database, telegram, setup.number, wake).listen())

        async def deliver() -> None:
            while True:
                wake.clear()
                for chat in await database.do(look):
                    service: Service | None = discord if chat.startswith(DISCORD) else telegram
                    if service and (chat not in draining or draining[chat].done()):
                        pace = paces.setdefault(chat, service.pace_for(chat))
                        draining[chat] = asyncio.create_task(drain(database, service, chat, pace, closing))
                with suppress(TimeoutError):
                    await asyncio.wait_for(wake.wait(), LOOK_SECONDS)

        loops = [asyncio.create_task(deliver()), *filter(None, [listening])]
        try:
            while not is_over():
                for ended in (await asyncio.wait(loops, timeout=0.1, return_when=asyncio.FIRST_COMPLETED))[0]:
                    ended.result()
        finally:
            closing.set()
            for loop in loops:
                loop.cancel()
            if draining:
                await asyncio.wait(draining.values(), timeout=LAST_SECONDS)
            for task in draining.values():
                task.cancel()
            await asyncio.gather(*loops, *draining.values(), return_exceptions=True)
