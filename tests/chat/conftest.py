"""The bot with its real libraries, against stand-ins, in the test's transaction, a round at a time."""

import asyncio
import re
import ssl
from functools import cache

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from chat.linking.selectors import setup
from chat.models import DISCORD
from chat.outbox.sorting import sort
from chat.outbox.steps import due_chats
from chat.serving import delivery, listening
from chat.serving.bot_api import Telegram
from chat.serving.discord import Discord
from chat.serving.service import Pace
from tests.chat.stand_ins import BOT, TOKEN, BotApi, Webhooks

GROUP = -500
GM, FIRST, SECOND, STRANGER = 10, 11, 12, 99  # their numbers in Telegram


class InTheTestsThread:
    async def do(self, job, *args, **kwargs):
        return await sync_to_async(job)(*args, **kwargs)


class Chats:
    def __init__(self, api, hooks, client_of):
        self.api, self.hooks, self.client_of = api, hooks, client_of
        self._offset = None

    def work(self):
        """Until every update is heard and the outbox is empty."""
        async_to_sync(self._work)(setup())

    async def _work(self, found):
        database, telegram, discord = InTheTestsThread(), Telegram(found), Discord("")
        listener = listening.Listener(database, telegram, found.number, asyncio.Event())
        if found.username:
            listener.username, listener.offset = found.username, self._offset
        await listener.poll(wait=False)
        self._offset = listener.offset
        await database.do(sort)
        while chats := await database.do(due_chats):
            for chat in chats:
                service = discord if chat.startswith(DISCORD) else telegram
                await delivery.drain(database, service, chat, Pace((1000, 1)), asyncio.Event())
        await asyncio.gather(*listener.errands)
        await asyncio.gather(telegram.close(), discord.close())

    def write(self, sender, text, chat=None, thread=None, **more):
        """Returns what the bot then said to the sender in private."""
        known = len(self.api.messages)
        self.api.write(sender, text, chat, thread, **more)
        self.work()
        return "\n".join(each.text for each in self.api.messages[known:] if each.chat == sender)

    def last(self, chat):
        return self.api.shown(chat)[-1]

    def press(self, sender, label, message=None):
        """Returns what was flashed at them."""
        return self.press_data(sender, (message or self.last(sender)).button(label))

    def press_data(self, sender, data):
        query = self.api.press(sender, data)
        self.work()
        return self.api.flashes[query]

    def code(self, viewer, *, group=False):
        address, name = (
            (f"/c/{viewer.campaign.slug}/members/", "startgroup")
            if group
            else ("/accounts/profile/", "start")
        )
        page = self.client_of(viewer).get(address).text
        found = re.search(rf'"https://t\.me/{BOT}\?{name}=([A-Za-z0-9_-]{{1,64}})"', page)
        return found and found[1]

    def link(self, viewer, number):
        self.write(number, f"/start {self.code(viewer)}")

    def link_group(self, gm, chat=GROUP, thread=None):
        self.write(GM, f"/start@{BOT} {self.code(gm, group=True)}", chat, thread)


@cache
def _no_certificates():
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


@pytest.fixture
def chats(db, settings, client_of, monkeypatch):
    # Each round makes its clients anew, and loading the certificates would take most of its time.
    monkeypatch.setattr("httpx._transports.default.create_ssl_context", lambda **_: _no_certificates())
    monkeypatch.setattr(listening, "BREATH_SECONDS", 0)
    monkeypatch.setattr(delivery, "backoff", lambda failures: 0)
    monkeypatch.setenv("NO_PROXY", "*")
    with BotApi() as api, Webhooks() as hooks:
        settings.TELEGRAM_TOKEN, settings.TELEGRAM_API, settings.DISCORD_API = TOKEN, api.url, hooks.url
        bench = Chats(api, hooks, client_of)
        bench.work()
        yield bench


@pytest.fixture
def linked(chats, gm, player):
    """With a group, and the first player's own chat."""
    chats.link_group(gm)
    chats.link(player, FIRST)
    return chats
