"""One-time links, unlinking, the choices, and admin's page."""

import time
import zipfile
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from archives.campaign.export import export_campaign
from campaigns.actions import members
from campaigns.actions.talk import say
from campaigns.engine import Intent
from campaigns.models import Entry, Role
from campaigns.viewer import viewer_for
from chat.linking.actions import set_up_bot
from chat.linking.forms import WebhookForm
from chat.linking.selectors import setup
from chat.models import Account, Channel, Happening
from tests.chat.conftest import FIRST, GM, GROUP, SECOND, STRANGER
from tests.chat.stand_ins import BOT, TOKEN, WEBHOOK
from tests.factories import CampaignFactory, UserFactory
from tests.visiting import visit


def test_a_link_is_shown_without_a_write_and_works_once(chats, player, client_of):
    client = client_of(player)
    client.cookies["time_zone"] = "Asia/Omsk"
    chats.client_of = lambda viewer: client
    assert not visit(client, "GET", "/accounts/profile/").wrote
    code = chats.code(player)
    assert "Linked to first" in chats.write(FIRST, f"/start {code}")
    assert "has been used" in chats.write(STRANGER, f"/start {code}")
    assert list(Account.objects.values_list("chat", "language", "time_zone")) == [("11", "en", "Asia/Omsk")]
    client.post(reverse("telegram-unlink"))
    assert "has been used" in chats.write(FIRST, f"/start {code}")
    assert "first link Telegram" in chats.write(FIRST, "/r d6")


def test_a_forged_old_or_misplaced_link_links_nothing(chats, gm, player, monkeypatch):
    own, group = chats.code(player), chats.code(gm, group=True)
    assert chats.code(player, group=True) is None
    for code in (own[:-1] + ("A" if own[-1] != "A" else "B"), own[:20], "привет", "=", group):
        chats.write(STRANGER, f"/start {code}")
    chats.write(FIRST, f"/start {own}", GROUP)
    chats.write(STRANGER, f"/start {own}")  # the group has seen it
    late, now = chats.code(player), time.time()
    monkeypatch.setattr(time, "time", lambda: now + 4300)
    chats.write(FIRST, f"/start {late}")
    assert not Account.objects.exists() and not Channel.objects.exists()


def test_a_group_follows_only_while_its_linker_is_a_member(chats, gm, teammate):
    members.change_role(gm, user_id=teammate.user.pk, role=Role.CO_GM)
    chats.link_group(teammate)
    spare = chats.code(teammate, group=True)
    say(Intent(gm), text="Before")
    chats.work()
    say(Intent(gm), text="Still waiting")
    members.leave(teammate)
    chats.write(SECOND, f"/start {spare}", -600)
    assert "Before" in chats.api.text(GROUP) and "waiting" not in chats.api.text(GROUP)
    assert not Channel.objects.exists()


def test_leaving_ends_a_persons_messages_commands_and_buttons_at_once(linked, gm, player):
    linked.write(FIRST, "I open the door")
    offer = linked.last(FIRST)
    say(Intent(gm), text="Too late", whisper_to=player.user.pk)
    members.remove_member(gm, user_id=player.user.pk, revoke_invitations=False)
    entries = Entry.objects.count()
    assert "in no campaign" in linked.write(FIRST, "/r d6")
    linked.write(FIRST, "/r d6", GROUP)
    assert linked.press(FIRST, "out of character", offer) == "This button no longer works."
    assert Entry.objects.count() == entries and "Too late" not in linked.api.text(FIRST)


def test_a_new_password_unlinks_telegram(linked, player):
    player.user.set_password("another")
    player.user.save()
    assert not Account.objects.exists()


def test_only_a_gm_unlinks_a_group(linked, gm):
    linked.link(gm, GM)
    for who in (STRANGER, FIRST):
        linked.write(who, "/stop", GROUP)
    assert Channel.objects.exists()
    linked.write(GM, "/stop", GROUP)
    assert not Channel.objects.exists() and Account.objects.count() == 2


def test_a_gm_moves_a_group_to_their_next_campaign_and_another_gm_cannot(linked, gm, outsider):
    for user, name, follows in ((outsider, "Rival", "Test"), (gm.user, "Next", "Next")):
        linked.link_group(viewer_for(user, CampaignFactory(name=name, gm=user).slug))
        assert Channel.objects.get().seat.campaign.name == follows


def test_a_topic_gets_its_campaign_and_other_topics_are_not_heard(chats, gm, player):
    chats.link_group(gm, thread=7)
    chats.link(player, FIRST)
    chats.write(FIRST, "/r 1d1+40", GROUP, 8)
    chats.write(FIRST, "/r 1d1+50", GROUP, 7)
    assert {each.thread for each in chats.api.shown(GROUP)} == {7}
    assert "= 51" in chats.api.text(GROUP) and "= 41" not in chats.api.text(GROUP)


def test_a_campaign_with_no_links_pays_no_query_for_the_chats(chats, gm):
    say(Intent(gm), text="The memory is warm now")
    with CaptureQueriesContext(connection) as queries:
        say(Intent(gm), text="Hello")
    assert [query for query in queries if "chat_" in query["sql"]] == []
    assert not Happening.objects.exists()


@pytest.mark.parametrize(
    "address",
    [
        "http://discord.com/api/webhooks/1/a",
        "https://discord.com.example/api/webhooks/1/a",
        "https://discord.com@example/api/webhooks/1/a",
        "https://example/https://discord.com/api/webhooks/1/a",
        "https://discord.com:444/api/webhooks/1/a",
        "https://discord.com/api/webhooks/1/a/../../../users",
        "https://discord.com/channels/1/2",
    ],
)
def test_only_discords_own_webhooks_are_taken(address):
    assert "not a Discord webhook" in WebhookForm({"webhook": address}).errors["webhook"][0]


def test_a_webhook_stays_out_of_pages_and_exports(linked, gm, player, client_of):
    assert (
        client_of(player).post(reverse("add-webhook", args=["test"]), {"webhook": WEBHOOK}).status_code == 404
    )
    client_of(gm).post(reverse("add-webhook", args=["test"]), {"webhook": f" {WEBHOOK}?thread_id=5 "})
    linked.work()
    assert linked.hooks.messages[0].thread == "5"
    page, file = client_of(gm).get("/c/test/members/").text, BytesIO()
    assert "Telegram: Party" in page and "SECRET" not in page
    export_campaign(viewer_for(gm.user, "test"), file)
    with zipfile.ZipFile(file) as archive:
        assert not any(b"SECRET" in archive.read(name) for name in archive.namelist())


def test_quiet_hours_need_both_ends(linked, player, client_of):
    data = {"time_zone": "UTC", "language": "ru", "quiet_from": "23:00"}
    answer = client_of(player).post(reverse("telegram-choices"), data)
    assert answer.status_code == 422 and "both ends" in answer.text and 'value="23:00"' in answer.text


def test_admin_takes_a_token_and_a_proxy_and_shows_neither_secret(chats, settings, client_of):
    settings.TELEGRAM_TOKEN, address = "", reverse("chat-bot")
    assert client_of(UserFactory(is_staff=True)).get(address).status_code == 404
    admin = client_of(UserFactory(admin=True))
    assert "there is no token" in admin.get(address).text
    assert "A token looks like" in admin.post(address, {"token": "SECRET"}).text
    assert "socks5://host:1080" in admin.post(address, {"proxy": "tg://proxy"}).text
    admin.post(address, {"token": f"Use this token to access the HTTP API: {TOKEN} Keep it secure"})
    admin.post(address, {"proxy": "socks5://me:SECRET@proxy.invalid:1080"})
    page = admin.get(address).text
    assert f"@{BOT}" in page and "proxy.invalid:1080" in page and "SECRET" not in page
    admin.post(address, {"remove": "proxy"})
    assert (setup().token, setup().proxy) == (TOKEN, "")


def test_the_bot_goes_through_the_proxy_that_admin_names(linked, settings):
    settings.TELEGRAM_API = linked.hooks.url  # no Bot API is there: only the one asked as a proxy answers
    set_up_bot(proxy=linked.api.url)
    assert "= 3" in linked.write(FIRST, "/r 3d1") and not linked.hooks.requests
