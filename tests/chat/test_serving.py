"""The bot within a real `prival serve`, on the demo."""

import json
import re
import signal
import time
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest

from tests.chat.stand_ins import BOT, TOKEN, WEBHOOK, BotApi, Refuse, Webhooks, until
from tests.forks import ForkedSite
from tests.servers import Site, postgres_url
from tests.visiting import SECRET

GM, PLAYER, GROUPS = 10, 11, {"demo-zone": -500, "demo-horror": -600}
ENGLISH = {"Accept-Language": "en"}
# Every entry of the demo goes through the outbox, and then it is the first player's turn.
_RETELL = """
from datetime import timedelta
from django.db.models import F
from campaigns.engine import Intent
from campaigns.models import Entry, User
from campaigns.viewer import viewer_for
from chat.models import Channel, Happening
from combat.actions import line_up, turns
from combat.game import game_of
from combat.order import Order
from characters.models import Character
Channel.objects.update(bookkeeping=True, created=F("created") - timedelta(days=999))
entries = Entry.objects.order_by("number")
Happening.objects.bulk_create(Happening(campaign_id=e.campaign_id, entry=e) for e in entries)
for slug in ("demo-zone", "demo-horror"):
    gm = viewer_for(User.objects.get(username="gm"), slug)
    own = Character.objects.filter(campaign=gm.campaign, owner__username="player1", status="active").first()
    if not (order := Order.whole(gm.campaign)) or not order.seat_of(own.pk):
        foe = game_of(gm).bestiary.objects.first().spec()
        line_up.join(Intent(gm), character_ids=[own.pk], creatures=[foe])
    turns.give_turn(Intent(gm), character_id=own.pk)
"""


@pytest.fixture
def stand_ins():
    with BotApi() as api, Webhooks() as hooks:
        yield api, hooks


def serving(stand_ins, original, *flags, token=TOKEN, kind=Site, **options):
    api, hooks = stand_ins
    where = {"PRIVAL_TELEGRAM_API": api.url, "PRIVAL_DISCORD_API": hooks.url, "NO_PROXY": "*"}
    return kind(*flags, copy_of=original, PRIVAL_TELEGRAM_TOKEN=token, **where, **options)


def code(site, path, user):
    pattern = rf"https://t\.me/{BOT}\?start(?:group)?=([\w-]+)"
    return until(
        lambda: re.search(pattern, site.text(path, user=user, headers=ENGLISH)), lambda: site.output
    )[1]


def send(site, path, user, **data):
    with site.request(path, urlencode(data), user, ENGLISH) as response:
        assert response.status == 302, response.read()


def test_the_demo_is_mirrored_without_a_secret_and_a_kill_loses_nothing(stand_ins, demo_site):
    api, hooks = stand_ins
    with serving(stand_ins, demo_site, kind=ForkedSite) as site:

        def heard(chat, words, service=api):
            return until(lambda: service.find(chat, words), lambda: site.output + service.text(chat))

        api.write(PLAYER, f"/start {code(site, '/accounts/profile/', 'player1')}")
        for slug, group in GROUPS.items():
            api.write(GM, f"/start@{BOT} {code(site, f'/c/{slug}/members/', 'gm')}", group)
            heard(group, "now follows")
        site.python(_RETELL)
        until(lambda: api.text(PLAYER).count("Your turn") == 2, lambda: site.output + api.text(PLAYER))
        for group in GROUPS.values():
            until(lambda group=group: len(api.text(group)) > 1000 and api.find(group, "turn: "))
            api.write(PLAYER, "/end", group)
        until(
            lambda: sum(each.text.count("Your turn") for each in api.shown(PLAYER) if not each.buttons) == 2,
            lambda: (
                site.output + str(api.shown(PLAYER)) + "".join(api.text(g)[-600:] for g in GROUPS.values())
            ),
        )
        send(site, "/c/demo-zone/chats/discord/", "gm", webhook=WEBHOOK)
        heard(Webhooks.CHAT, "now follows", hooks)

        api.is_down = True
        lines = [f"Waiting {n}." for n in range(8)]
        for line in lines:
            send(site, "/c/demo-zone/journal/post/", "gm", text=line)
        update = api.write(PLAYER, "/r 1d1+700", GROUPS["demo-zone"])
        heard(Webhooks.CHAT, "= 701", hooks)
        site.stop(signal.SIGKILL)
        assert "Waiting" not in api.text(GROUPS["demo-zone"]) and TOKEN not in site.output
        api.is_down, api.updates = False, [update]  # as if it had never been confirmed
        site.start()
        api.write(PLAYER, "/r 1d1+800", GROUPS["demo-zone"])
        heard(GROUPS["demo-zone"], "= 801")
        text = api.text(GROUPS["demo-zone"])
        assert re.findall(r"Waiting \d\.", text) == lines and text.count("= 701") == 1
        assert SECRET not in json.dumps(api.requests + hooks.requests, ensure_ascii=False, default=str)
        assert site.stop() == 0 and "Traceback" not in site.output


def test_admin_pastes_a_token_and_sees_how_the_bot_fares(stand_ins, demo_site):
    api, _hooks = stand_ins
    with serving(stand_ins, demo_site, token="", PYTHONPROFILEIMPORTTIME="1") as site:

        def shows(words):
            page = until(
                lambda: words in (text := site.text("/admin/chat/", user="admin", headers=ENGLISH)) and text
            )
            assert "SECRET" not in page

        shows("there is no token")
        assert not api.requests and not re.search(r"\| +(telegram|httpx)$", site.output, re.MULTILINE)
        send(site, "/admin/chat/", "admin", token="1:wrong-SECRET")
        shows("does not know this token")
        api.failures["getUpdates"].extend(
            [Refuse(409, "Conflict: terminated by other getUpdates request")] * 2
        )
        send(site, "/admin/chat/", "admin", token=TOKEN)
        shows("Another program is using this token")
        shows("Working.")
        assert re.search(r"\| +telegram$", site.output, re.MULTILINE) and "SECRET" not in site.output


@pytest.mark.skipif(not postgres_url(), reason="several processes need PostgreSQL")
def test_one_of_several_processes_polls_and_another_takes_over(stand_ins, demo_site):
    api, _hooks = stand_ins
    with ExitStack() as stack:
        first = stack.enter_context(serving(stand_ins, demo_site))
        link = code(first, "/accounts/profile/", "player1")
        shared = {"DATABASE_URL": first.environment["DATABASE_URL"]}
        shared["PRIVAL_SECRET_KEY"] = (first.data / "secret_key").read_text()
        second = stack.enter_context(serving(stand_ins, demo_site, "--workers", "2", **shared))
        second.text("/healthz")
        time.sleep(4)  # each has tried for the right to poll by now
        assert api.conflicts == 0 and [method for method, _given in api.requests].count("getMe") == 1
        first.stop(signal.SIGKILL)
        api.write(PLAYER, f"/start {link}")
        until(lambda: api.find(PLAYER, "Linked to"), lambda: second.output)
        assert [method for method, _given in api.requests].count("getMe") == 2
