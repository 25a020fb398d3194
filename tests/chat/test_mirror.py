"""What a group and a webhook get, and how they follow undo, corrections and withdrawals."""

from itertools import pairwise

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.actions import posts, talk, undo, withdrawing
from campaigns.actions.house_rules import change_rule
from campaigns.engine import Intent
from characters.actions.health import change_health
from characters.actions.items import add_item
from characters.by_post.actions import publish
from characters.zone.actions.checks import check
from chat.models import Account, Channel, Letter
from chat.outbox.pages import BOLD, Row, paginate, utf16_length
from chat.serving.bot_api import Telegram
from chat.serving.discord import Discord, content_of
from chat.serving.service import Later, Pace
from tests.chat.conftest import FIRST, GROUP
from tests.chat.stand_ins import WEBHOOK, Refuse, Webhooks
from tests.helpers import rolling, told
from tests.zone import stalker, stock


@pytest.fixture
def hooked(linked, gm, client_of):
    client_of(gm).post(reverse("add-webhook", args=["test"]), {"webhook": WEBHOOK})
    linked.work()
    return linked


def both(chats):
    chats.work()
    return chats.api.text(GROUP), chats.hooks.text(Webhooks.CHAT)


def test_a_channel_gets_talk_posts_and_results_but_no_secret_and_no_bookkeeping(
    hooked, gm, player, client_of
):
    ash, knife = stalker(gm, player), stock("t-knife")
    talk.say(Intent(player), text="Aloud", speaker_id=ash)
    talk.say(Intent(player), text="Тайна: whispered", whisper_to=gm.user.pk)
    talk.roll(Intent(gm, hidden=True), expression="d6", comment="Тайна: hidden")
    talk.roll(Intent(gm, preview=True), expression="d6", comment="Тайна: previewed")
    publish(rolling(gm, 4), text="The *door* opens: [[d6+1]]. %%Тайна: a trap%%")
    add_item(Intent(gm), character_id=ash, key=knife.key)
    change_rule(Intent(gm), rule="gm_approves", values={"gm_approves": True})
    check(Intent(player), character_id=ash, key="stat-strength", difficulty="normal")
    for text in both(hooked):
        assert "Aloud" in text and "The door opens" in text and "d6+1 = 5" in text
        assert not [word for word in ("Тайна", "knife", "Strength", "approv") if word in text]
    key = Channel.objects.get(chat=GROUP).pk
    client_of(gm).post(f"/c/test/chats/choices/?channel={key}", {"bookkeeping": "on", "language": "ru"})
    talk.say(Intent(player), text="Unheard")
    add_item(Intent(gm), character_id=ash, key=knife.key)
    talk.roll(Intent(gm), expression="d6")
    telegram, discord = both(hooked)
    assert "Unheard" in discord and "Unheard" not in telegram


def test_what_people_type_stays_text(hooked, player):
    typed = "<b>@everyone</b> **loud** [here](x) <@1> 😀\n/stop и/or 3/4\n# big\n1. one"
    talk.say(Intent(player), text=typed)
    hooked.work()
    assert hooked.last(GROUP).text == f"first\n{typed}"
    styled = [(each["type"], each["offset"], each["length"]) for each in hooked.last(GROUP).entities]
    assert styled == [("bold", 0, 5), ("code", 9, 9), ("code", 50, 5)]  # the name, @everyone, /stop
    escaped = "\\<b\\>@everyone\\</b\\> \\*\\*loud\\*\\* \\[here\\](x) \\<@1\\> 😀\n"
    escaped += "/stop и/or 3/4\n\\# big\n1\\. one"
    assert hooked.hooks.messages[-1].text == f"**first**\n{escaped}"


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.text("a 😀*\n#", max_size=6), st.integers(1, 1500), st.sampled_from(["", BOLD])),
        max_size=4,
    )
)
def test_any_text_is_cut_within_the_limits_and_loses_nothing(pieces):
    rows = [Row(text * times, style) for text, times, style in pieces]
    for paper, written in (
        (Telegram.paper, lambda p: "\n".join(r.text for r in p.rows)),
        (Discord.paper, content_of),
    ):
        pages = paginate(rows, paper)
        assert all(0 < utf16_length(written(page).strip()) <= paper.limit for page in pages)
        kept = "".join(row.text for page in pages for row in page.rows)
        assert "".join(kept.split()) == "".join("".join(row.text for row in rows).split())


def test_a_long_post_goes_in_parts_follows_its_edit_and_is_withdrawn_whole(hooked, player):
    entry = publish(Intent(player), text="слово😀 " * 1500).entry
    assert [text.count("слово😀") for text in both(hooked)] == [1500, 1500]
    posts.edit_post(Intent(player), entry_id=entry.pk, text="Shorter")
    assert all("Shorter" in text and "слово" not in text for text in both(hooked))
    withdrawal = withdrawing.withdraw(Intent(player), entry_id=entry.pk).entry
    assert not any("Shorter" in text for text in both(hooked))
    withdrawing.put_back(Intent(player), entry_id=withdrawal.pk)
    assert [text.count("Shorter") for text in both(hooked)] == [1, 1]


def test_a_burst_shares_messages_and_one_line_can_still_be_withdrawn(hooked, gm):
    entries = [talk.say(Intent(gm), text=f"Line {n}.").entry for n in range(45)]
    withdrawing.withdraw(Intent(gm), entry_id=entries[3].pk)  # before it has gone
    both(hooked)
    withdrawing.withdraw(Intent(gm), entry_id=entries[7].pk)
    for text in both(hooked):
        lines = [line for line in text.splitlines() if line.startswith("Line")]
        assert lines == [f"Line {n}." for n in range(45) if n not in (3, 7)]
    assert len(hooked.api.shown(GROUP)) <= 4
    assert not any("Line 3." in str(given) for _method, given in hooked.api.requests)


def test_the_gm_is_told_of_what_telegram_would_not_delete(linked, gm, player):
    first, second = (talk.say(Intent(player), text=text).entry for text in ("Oops", "Again"))
    linked.work()
    linked.api.is_old = True
    withdrawing.withdraw(Intent(player), entry_id=first.pk)
    linked.work()
    assert "Oops" not in linked.api.text(GROUP) and "its text was erased" in told(gm)
    linked.api.failures["editMessageText"].append(Refuse(400, "Bad Request: message can't be edited"))
    withdrawing.withdraw(Intent(player), entry_id=second.pk)
    linked.work()
    assert "Delete it there by hand" in told(gm) and "would not delete" not in told(player)


def test_a_correction_is_announced_once_and_an_undo_strikes_the_message(linked, gm, player):
    ash = stalker(gm, player)
    rolled = talk.roll(rolling(player, 2), expression="d6+100").entry
    check(rolling(player, 3, 3), character_id=ash, key="stat-strength", difficulty="normal")
    linked.work()
    before, old = len(linked.api.shown(GROUP)), linked.api.find(GROUP, "= 102")
    successor = undo.amend(Intent(gm), entry_id=rolled.pk, values={rolled.slots[0]["key"]: 6}).entry
    linked.work()
    assert "undone" in old.text and old.entities[-1]["type"] == "strikethrough"
    assert linked.api.text(GROUP).count("= 106") == linked.api.text(GROUP).count("Strength") == 1
    assert len(linked.api.shown(GROUP)) == before + 2  # the new result, and the word of the correction
    quiet = change_health(Intent(gm, hidden=True), character_id=ash, value=-1).entry
    undo.undo(Intent(gm), entry_id=quiet.pk)
    undo.undo(Intent(gm), entry_id=successor.pk)
    linked.work()
    assert len(linked.api.shown(GROUP)) == before + 3 and "Undone: d6+100 = 106" in linked.last(GROUP).text


def test_a_bad_gateway_and_a_429_only_delay(hooked, gm):
    hooked.api.failures["sendMessage"].append(Refuse(502, "Bad Gateway"))
    hooked.api.flood(GROUP, 0.9)
    hooked.hooks.fail(429, retry_after=0.05, message="You are being rate limited.")
    hooked.hooks.fail(503)
    talk.say(Intent(gm), text="Once")
    assert [text.count("Once") for text in both(hooked)] == [1, 1]
    assert hooked.api.floods == 1  # it waited as long as it was told to
    assert not Channel.objects.exclude(error="").exists()


def test_a_group_that_becomes_a_supergroup_is_followed(linked, gm):
    linked.api.moved[GROUP] = -1001
    talk.say(Intent(gm), text="Moved")
    linked.work()
    assert "Moved" in linked.api.text(-1001)
    linked.write(FIRST, "", -1001, privacy=False, migrate_to_chat_id=-1002)
    linked.write(FIRST, "/r 1d1+7", -1002)
    assert "= 8" in linked.api.text(-1002)


def test_a_supergroup_that_was_linked_anew_hears_everything_once(linked, gm):
    """The site was off for longer than Telegram keeps its word of the move."""
    linked.link_group(gm, -1001)
    linked.api.moved[GROUP] = -1001
    talk.say(Intent(gm), text="Moved")
    linked.work()
    assert linked.api.text(-1001).count("Moved") == 1 and Channel.objects.get().chat == "-1001"


def test_a_server_that_cannot_edit_or_delete_holds_nothing_up(linked, gm, player):
    entry = talk.say(Intent(player), text="Oops").entry
    linked.work()
    for method in ("deleteMessage", "editMessageText"):
        linked.api.failures[method].append(Refuse(404, "Not Found"))
    withdrawing.withdraw(Intent(player), entry_id=entry.pk)
    talk.say(Intent(player), text="Next")
    linked.work()
    assert linked.last(GROUP).text == "first\nNext" and "Delete it there by hand" in told(gm)


def test_an_unreadable_update_blocks_no_later_command(linked):
    linked.api.deliver({"callback_query": {"id": "1"}})
    linked.api.write(FIRST, "/r 1d1+600", date="yesterday")
    linked.write(FIRST, "/r 1d1+700", GROUP)
    linked.work()
    assert "= 701" in linked.api.text(GROUP) and "= 601" not in linked.api.text(GROUP)
    assert linked.api.updates == []


def test_an_answer_with_no_updates_in_it_is_a_fault_like_any_other(linked, monkeypatch):
    monkeypatch.setattr(linked.api, "getUpdates", lambda given: [{}])
    with pytest.raises(Later, match="could not be read"):
        linked.work()


def test_a_chat_that_is_gone_is_unlinked_and_the_gm_told(hooked, gm):
    hooked.link_group(gm, -600, thread=3)
    hooked.api.blocked.add(GROUP)
    hooked.api.topics.clear()
    hooked.hooks.fail(404, code=10015, message="Unknown Webhook")
    talk.say(Intent(gm), text="Anyone?")
    hooked.work()
    assert not Channel.objects.exists() and told(gm).count("no longer takes messages") == 3


def test_a_person_who_blocks_the_bot_is_left_alone_until_they_write(linked, gm, player):
    linked.api.blocked.add(FIRST)
    for text in ("One", "Two"):
        talk.say(Intent(gm), text=text, whisper_to=player.user.pk)
        linked.work()
    assert Account.objects.get().blocked and not Letter.objects.filter(due=True).exists()
    assert not any("Two" in str(given) for _method, given in linked.api.requests)
    linked.api.blocked.clear()
    linked.write(FIRST, "/start")
    talk.say(Intent(gm), text="Three", whisper_to=player.user.pk)
    linked.work()
    assert "Three" in linked.last(FIRST).text


def test_a_busy_group_gets_at_most_twenty_a_minute_and_never_stalls(monkeypatch):
    now, times = [0.0], []
    monkeypatch.setattr("chat.serving.service.time", type("Clock", (), {"monotonic": lambda: now[0]}))
    pace: Pace = Telegram.pace_for(None, str(GROUP))
    for _ in range(100):
        now[0] += pace.wait()
        pace.note()
        times.append(now[0])
    assert min(late - early for early, late in zip(times, times[20:], strict=False)) > 60
    assert max(late - early for early, late in pairwise(times)) < 7
