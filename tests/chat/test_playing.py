"""What a linked person gets, and does, in Zone."""

from datetime import timedelta

from django.utils import timezone
from PIL import Image

from campaigns.actions import members, talk, undo, withdrawing
from campaigns.actions.approvals import approve
from campaigns.actions.house_rules import change_rule
from campaigns.engine import Intent
from campaigns.models import Entry, Role
from campaigns.pictures.stored import store
from characters.by_post.actions import ask_roll
from chat.linking.actions import choose_for_account
from chat.outbox.sorting import remind, sort
from combat.actions.line_up import end_fight
from story.sessions.actions import schedule
from story.sessions.models import minute_of
from story.sessions.selectors import upcoming
from story.showing.actions import show_thing
from tests.chat.conftest import FIRST, GM, GROUP, SECOND, STRANGER
from tests.chat.stand_ins import BOT
from tests.factories import CampaignFactory, MembershipFactory
from tests.grids import cell_of, lay_out
from tests.helpers import told
from tests.zone import current, end_turn, join, stalker
from world.notes.actions import write_note


def done(kind):
    return Entry.objects.filter(kind=kind)


def test_a_turn_is_played_from_the_chat_alone(linked, gm, player):
    ash = stalker(gm, player, carrying=["t-rounds", "t-pistol"])
    [thug] = join(
        gm, ash, faces=(6, 1), foes=1, creature={"name_ru": "Thug", "health": 900, "attack_damage": 1}
    )
    linked.work()
    turn = linked.last(FIRST)
    assert "Your turn: Ash" in turn.text and "900" not in turn.text
    attack, end = turn.button("Attack: Thug"), turn.button("End turn")
    assert [linked.press_data(FIRST, attack) for _ in range(2)] == ["", "That is already done."]
    assert done("zone.attack").get().actor == player.user
    assert "Ash → Thug" in linked.last(FIRST).text and "Ash → Thug" in linked.last(GROUP).text
    assert linked.press_data(STRANGER, end) == "This button no longer works."
    assert linked.press(FIRST, "End turn") == ""
    assert current(gm) == thug and not turn.buttons
    end_turn(gm)
    assert "moment for that has passed" in linked.press_data(FIRST, end)
    assert current(gm) == ash and linked.api.text(FIRST).count("Your turn") == 2


def test_an_undone_end_of_turn_asks_again_and_its_old_button_stays_spent(linked, gm, player):
    ash = stalker(gm, player)
    join(gm, ash, faces=(6, 1), foes=1)
    linked.work()
    end = linked.last(FIRST).button("End turn")
    linked.press_data(FIRST, end)
    undo.undo(Intent(gm), entry_id=done("combat.end_turn").get().pk)
    assert linked.press_data(FIRST, end) == "That is already done."
    assert current(gm) == ash and "Your turn" in linked.last(FIRST).text


def test_on_a_scene_one_walks_up_and_a_foe_out_of_sight_is_never_offered(linked, gm, player):
    ash = stalker(gm, player)
    [thug] = join(gm, ash, faces=(6, 1), foes=1)
    join(gm, faces=(1,), foes=1, creature={"name_ru": "Тайна: lurker", "health": 9}, hidden=True)
    lay_out(gm, {ash: (2, 2), thug: (5, 2)})
    linked.write(FIRST, "/attack", GROUP)
    linked.press(FIRST, "Walk up to: Thug")
    assert cell_of(gm, ash)[0] == 4
    linked.press(FIRST, "Attack: Thug")
    assert done("zone.attack").exists() and "Тайна" not in str(linked.api.requests)


def test_commands_in_a_group_and_what_is_private_stays_out_of_it(linked, gm, player):
    stalker(gm, player, carrying=["t-knife"])
    assert linked.write(FIRST, f"/r@{BOT} 2к1+3", GROUP) == ""
    assert "= 5" in linked.last(GROUP).text
    linked.write(FIRST, "/say Quiet, all", GROUP)
    assert linked.last(GROUP).text == "Ash\nQuiet, all"
    linked.write(FIRST, "/post I **creep** on", GROUP)
    assert linked.last(GROUP).text == "Post: Ash\nI creep on"
    linked.write(FIRST, "/check сила +2", GROUP)
    assert done("zone.check").get().call["arguments"]["situation"] == 2
    assert "= 41" in linked.write(FIRST, "/gr 1d1+40", GROUP)
    sheet = linked.write(FIRST, "/sheet", GROUP)
    assert "Health: 150/150" in sheet and "t-knife" in sheet
    assert "not your turn" in linked.write(FIRST, "/end", GROUP)
    assert not [word for word in ("= 41", "150", "knife", "your turn") if word in linked.api.text(GROUP)]


def test_strangers_spectators_and_other_bots_commands_do_nothing(linked, gm, spectator):
    linked.link(spectator, SECOND)
    entries, said = Entry.objects.count(), len(linked.api.shown(GROUP))
    for text in ("/r d6", "/say Hello", "/sheet", "/end"):
        linked.api.write(STRANGER, text, GROUP)
    linked.api.write(FIRST, "/r@another_bot d6", GROUP)
    linked.api.write(FIRST, "/weather", GROUP)
    linked.api.write(FIRST, "2d6", GROUP, privacy=False)
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}
    linked.write(FIRST, "/r d6", GROUP, forward_origin=origin)
    assert len(linked.api.shown(GROUP)) == said + 1
    for _ in range(5):
        linked.api.write(STRANGER, "/start guess", GROUP)
    linked.work()
    assert linked.api.text(GROUP).count("has expired") in (1, 2)  # a minute may turn
    assert "only watches" in linked.write(SECOND, "/r d6")
    assert Entry.objects.count() == entries


def test_an_update_that_comes_twice_acts_and_is_answered_once(linked, gm, player):
    updates = [linked.api.write(FIRST, text) for text in ("/r d6", "/r oops")]
    linked.work()
    said, linked._offset = len(linked.api.messages), None
    linked.api.updates = updates
    linked.work()
    assert done("campaigns.roll").count() == 1 and len(linked.api.messages) == said


def test_a_whisper_reaches_only_its_reader_and_a_reply_whispers_back(linked, gm, player, teammate):
    linked.link(teammate, SECOND)
    linked.link(gm, GM)
    entry = talk.say(Intent(teammate), text="Psst", whisper_to=player.user.pk).entry
    linked.work()
    assert [chat for chat in (GM, FIRST, SECOND, GROUP) if "Psst" in linked.api.text(chat)] == [FIRST]
    quoted = {"message_id": linked.last(FIRST).id, "date": 1, "chat": {"id": FIRST, "type": "private"}}
    linked.write(FIRST, "Agreed", reply_to_message=quoted)
    assert "Agreed" in linked.api.text(SECOND) and "Agreed" not in told(gm)
    linked.api.is_old = True
    withdrawing.withdraw(Intent(teammate), entry_id=entry.pk)
    linked.work()
    assert "Psst" not in linked.api.text(FIRST)
    assert "would not delete" in linked.last(SECOND).text and "would not delete" not in told(gm)


def test_plain_words_go_nowhere_until_their_author_says_where(linked, gm, player):
    stalker(gm, player)
    linked.write(FIRST, "I pocket the key")
    assert "pocket" not in told(gm)
    asked = linked.last(FIRST)
    aloud = asked.button("Say it in character")
    linked.press(FIRST, "Whisper it to the GM")
    assert "has passed" in linked.press_data(FIRST, aloud) and not asked.buttons
    assert "pocket" in told(gm) and "pocket" not in linked.api.text(GROUP)


def test_words_that_needed_a_second_question_are_said_once(linked, gm, player):
    for name in ("Ash", "Birch"):
        stalker(gm, player, name)
    linked.write(FIRST, "Hello")
    aloud = linked.last(FIRST).button("Say it in character")
    linked.press_data(FIRST, aloud)
    ash = linked.last(FIRST).button("Ash")
    linked.press(FIRST, "Birch")
    assert all("has passed" in linked.press_data(FIRST, data) for data in (aloud, ash))
    assert done("campaigns.say").count() == 1


def test_a_gm_who_read_an_npcs_sheet_still_narrates(linked, gm):
    linked.link(gm, GM)
    join(gm, faces=(2, 1), foes=2)
    end_fight(Intent(gm))
    linked.write(GM, "/sheet")
    linked.press(GM, "Thug")
    linked.write(GM, "/post Night falls")
    assert linked.last(GROUP).text == "Post: Narrator\nNight falls"


def test_a_withdrawn_roll_request_leaves_the_chat(linked, gm, player):
    asked = {"character_ids": [stalker(gm, player)], "expression": "d6", "hidden": True}
    entry = ask_roll(Intent(gm), reason="Meant for another", **asked).entry
    linked.work()
    assert "another" in linked.last(FIRST).text
    withdrawing.withdraw(Intent(gm), entry_id=entry.pk)
    linked.work()
    assert "another" not in linked.api.text(FIRST)


def test_a_turn_that_waited_for_a_former_gm_names_no_hidden_foe(linked, gm, player):
    ash = stalker(gm, player)
    members.change_role(gm, user_id=player.user.pk, role=Role.CO_GM)
    join(gm, ash, faces=(6, 1), foes=1)
    join(gm, faces=(1,), foes=1, creature={"name_ru": "Тайна: lurker", "health": 9}, hidden=True)
    sort()
    members.change_role(gm, user_id=player.user.pk, role=Role.PLAYER)
    linked.work()
    assert "Your turn: Ash" in linked.last(FIRST).text and "Тайна" not in linked.api.text(FIRST)


def test_what_waits_is_worded_for_the_role_of_the_moment_it_goes(linked, gm, player, teammate):
    members.change_role(gm, user_id=player.user.pk, role=Role.CO_GM)
    now = timezone.now()
    hours = {
        "quiet_from": (now - timedelta(hours=1)).time(),
        "quiet_until": (now + timedelta(hours=1)).time(),
    }
    choose_for_account(player.user, **hours)
    talk.say(Intent(teammate, hidden=True), text="Тайна: for the GMs")
    talk.say(Intent(gm), text="Good morning", whisper_to=player.user.pk)
    assert "= 3" in (answer := linked.write(FIRST, "/r 3d1")) and "morning" not in answer
    members.change_role(gm, user_id=player.user.pk, role=Role.PLAYER)
    choose_for_account(player.user, time_zone="Asia/Omsk")  # where those hours are over
    linked.work()
    assert "Good morning" in linked.last(FIRST).text and "Тайна" not in linked.api.text(FIRST)


def test_a_person_gets_only_what_they_chose_in_their_language(linked, gm, player):
    ash = stalker(gm, player)
    choose_for_account(player.user, whispers=False, language="ru")
    talk.say(Intent(gm), text="Unwanted", whisper_to=player.user.pk)
    ask_roll(Intent(gm), character_ids=[ash], expression="1d1+8", reason="Luck", hidden=True)
    linked.work()
    assert "Unwanted" not in linked.api.text(FIRST)
    [data] = linked.api.find(FIRST, "Luck").buttons.values()
    assert [linked.press_data(FIRST, data) for _ in range(2)] == ["", "Это уже сделано."]
    assert "= 9" in linked.last(FIRST).text and "Luck" not in linked.api.text(GROUP)


def test_what_is_shown_comes_without_its_secrets_and_goes_with_an_undo(linked, gm, player):
    text = "Meet at **dawn** & <i>run</i>. %%Тайна: an ambush%%"
    note = write_note(Intent(gm), title="A letter", text=text).value
    show_thing(Intent(gm), kind="note", thing_id=note, user_ids=[player.user.pk])
    name = store(Image.new("RGB", (8, 8), "red"))
    picture = show_thing(Intent(gm), kind="picture", thing_id=name, user_ids=[player.user.pk]).entry
    linked.work()
    assert linked.api.find(FIRST, "A letter").text == "Test · A letter\nMeet at dawn & <i>run</i>."
    assert linked.last(FIRST).photo.startswith(b"\xff\xd8") and "letter" not in linked.api.text(GROUP)
    undo.undo(Intent(gm), entry_id=picture.pk)
    linked.work()
    assert "A letter" in linked.last(FIRST).text


def test_a_game_is_announced_then_recalled_and_an_answer_can_change(linked, gm, player, monkeypatch):
    starts = timezone.now() + timedelta(days=3)
    schedule(Intent(gm), number=1, minute=minute_of(starts), where="The attic")
    linked.work()
    asked = linked.last(FIRST)
    for label in ("I will come", "I cannot", "I will come"):
        assert linked.press(FIRST, label, asked) == ""
    assert "already" in linked.press(FIRST, "I will come", asked) and upcoming(player).own_answer == "yes"
    for hours in (30, 23, 22, 0.5, -1):
        monkeypatch.setattr(timezone, "now", lambda hours=hours: starts - timedelta(hours=hours))
        remind()
        linked.work()
    assert linked.api.text(FIRST).count("The attic") == 3 and not linked.last(FIRST).buttons


def test_an_action_waits_for_the_gms_approval_as_on_the_page(linked, gm, player):
    stalker(gm, player)
    change_rule(Intent(gm), rule="gm_approves", values={"gm_approves": True})
    assert "waits for the GM" in linked.write(FIRST, "/check strength", GROUP)
    assert "Strength" not in linked.api.text(GROUP)
    approve(Intent(gm), request_id=gm.campaign.requests.get().pk)
    linked.work()
    assert "Strength" in linked.last(GROUP).text and "Strength" in linked.last(FIRST).text


def test_one_with_several_campaigns_and_characters_is_asked_once_which(linked, gm, player):
    MembershipFactory(campaign=CampaignFactory(name="Other", gm=gm.user), user=player.user)
    for name in ("Ash", "Birch"):
        stalker(gm, player, name)
    assert "In which campaign" in linked.write(FIRST, "/say Hello")
    linked.press(FIRST, "Test")
    linked.press(FIRST, "Birch")
    linked.write(FIRST, "/say Again")
    assert [each.text for each in linked.api.shown(GROUP)[-2:]] == ["Birch\nHello", "Birch\nAgain"]
