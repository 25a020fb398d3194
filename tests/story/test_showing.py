"""Showing things, and what pops up: whispers and speech."""

import re
from html import unescape

import pytest
from django.http import Http404
from django.urls import reverse
from PIL import Image

from campaigns.actions.talk import say
from campaigns.actions.undo import redo, undo
from campaigns.actions.withdrawing import put_back, withdraw
from campaigns.engine import Intent, Refusal
from campaigns.pictures.stored import store
from campaigns.selectors.journal import cursor_for
from campaigns.selectors.waiting import waiting_for
from campaigns.voices import voices_for
from characters.actions.custom_items import identify_item
from characters.by_post.actions import publish
from story.people.actions import unmask, write_person
from story.people.selectors import person_cards
from story.showing import selectors
from story.showing.actions import clear_tv, mark_seen, show_thing
from story.showing.hearing import heard_by
from tests.helpers import told
from tests.moves import MOVES
from tests.moves.table import Table
from tests.scenes import stages
from tests.zone import join, stalker
from world.notes.actions import delete_note, write_note
from world.notes.selectors import notes_for


def url(name, *arguments):
    return reverse(name, args=["test", *arguments])


def note(gm, title="Letter", text="Come at dusk. %%It is a trap.%%"):
    return write_note(Intent(gm), title=title, text=text).value


def shown(gm, key, *readers, kind="note"):
    chosen = [reader.user.pk for reader in readers] or None
    return show_thing(Intent(gm), kind=kind, thing_id=key, user_ids=chosen).entry.pk


def queue(viewer):
    return selectors.queue_for(viewer, selectors.attention_of(viewer))


def titles(things):
    return [str(thing.card.title) for thing in things]


def heard(viewer, glanced=""):
    return heard_by(viewer, selectors.attention_of(viewer), since="", glanced=glanced)


def words(found):
    return [(each.speaker, each.text) for each in found]


def test_a_note_shown_to_all_reaches_every_screen_without_its_secrets(gm, player, spectator, client_of):
    shown(gm, note(gm))
    for viewer, route in ((player, "news"), (spectator, "news"), (gm, "screen-news")):
        page = client_of(viewer).get(url(route)).text
        assert "Come at dusk." in page
        assert "trap" not in page
    assert [each.title for each in notes_for(player)] == ["Letter"]
    clear_tv(Intent(gm))
    assert (selectors.on_tv(gm), titles(queue(player))) == ([], ["Letter"])
    with pytest.raises(Refusal):
        clear_tv(Intent(gm))


def test_the_others_learn_nothing_of_what_chosen_players_see(gm, player, teammate, client_of):
    before = cursor_for(teammate)
    entry = shown(gm, note(gm), player)
    assert (titles(queue(player)), queue(teammate), selectors.on_tv(gm)) == (["Letter"], [], [])
    assert (told(teammate), list(notes_for(teammate)), cursor_for(teammate)) == ("", [], before)
    assert client_of(teammate).get(url("shown", entry)).status_code == 404
    seen = cursor_for(player)
    undo(Intent(gm), entry_id=entry)
    assert (queue(player), list(notes_for(player)), cursor_for(teammate)) == ([], [], before)
    assert cursor_for(player) != seen
    assert "Letter" not in told(player)


def test_things_wait_in_order_each_once_until_closed(gm, player, teammate):
    first, second, third = (note(gm, title) for title in "ABC")
    for key in (first, first, second, third):
        shown(gm, key)
    assert titles(queue(player)) == ["A", "B", "C"]
    assert waiting_for(player.user)[0][1].text == "Something to look at: A"
    mark_seen(player, showing_id=queue(player)[0].id)
    delete_note(Intent(gm), note_id=third)
    assert (titles(queue(player)), titles(queue(teammate))) == (["B"], ["A", "B"])
    with pytest.raises(Http404):
        mark_seen(player, showing_id=queue(teammate)[0].id)


def test_undo_and_withdrawal_take_it_from_the_screens_and_can_be_reversed(gm, player):
    entry = shown(gm, note(gm))

    def screens():
        return titles([*queue(player), *selectors.on_tv(gm)])

    undo(Intent(gm), entry_id=entry)
    assert screens() == []
    redo(Intent(gm), entry_id=entry)
    assert screens() == ["Letter", "Letter"]
    withdrawal = withdraw(Intent(gm), entry_id=entry).entry.pk
    assert screens() == []
    put_back(Intent(gm), entry_id=withdrawal)
    assert screens() == ["Letter", "Letter"]


def test_a_picture_is_served_only_to_those_who_were_shown_it(gm, player, teammate, client_of):
    name = store(Image.new("RGB", (8, 8), "red"))
    assert client_of(gm).post(url("show", "picture", name)).status_code == 404  # it may be another campaign's
    entry = shown(gm, name, player, kind="picture")

    def statuses():
        return [client_of(each).get(url("picture", name)).status_code for each in (player, teammate)]

    assert statuses() == [200, 404]
    withdraw(Intent(gm), entry_id=entry)
    assert statuses() == [404, 404]


def test_an_item_shown_unidentified_stays_so_on_its_card(db):
    table = Table("zone", MOVES["zone"])
    item = table.plan("characters.identify_item").arguments["item_id"]
    shown(table.gm, item, kind="item")
    [before] = queue(table.player)
    identify_item(Intent(table.gm), item_id=item)
    assert queue(table.player) == [before]
    shown(table.gm, item, kind="item")
    assert len(set(titles(queue(table.player)))) == 2


def test_a_person_is_met_when_shown_or_heard_and_keeps_their_guise(gm, player, teammate):
    spy = write_person(Intent(gm), values={"name": "Orlov", "guise": "A man in grey"}).value
    say(Intent(gm), text="Psst", speaker_id=spy, whisper_to=player.user.pk)
    assert words(heard(player).whispers) == [("A man in grey", "Psst")]
    assert (list(person_cards(player)), list(person_cards(teammate)), told(teammate)) == ([spy], [], "")
    shown(gm, spy, kind="person")
    say(Intent(gm), text="Good evening", speaker_id=spy)
    assert (titles(queue(teammate)), words(heard(teammate).speech)) == (
        ["A man in grey"],
        [("A man in grey", "Good evening")],
    )
    assert "Orlov" not in told(player) + told(teammate)
    with pytest.raises(Refusal):
        say(Intent(player), text="I confess", speaker_id=spy)


def test_a_new_face_and_a_true_name_pop_up_until_they_are_undone(gm, player):
    write_person(Intent(gm), values={"name": "Nobody yet"})
    spy = write_person(Intent(gm), values={"name": "Orlov", "guise": "Grey"}, met=True).value
    revealed = unmask(Intent(gm), person_id=spy).entry
    assert words(heard(player).speech) == [("", "A new face: Grey"), ("", "Grey turns out to be Orlov")]
    undo(Intent(gm), entry_id=revealed.pk)
    [news] = heard(player).speech
    assert (news.text, news.link) == ("A new face: Grey", url("person", spy))


def test_a_new_scene_or_fight_takes_the_tv_back_but_not_the_phones(gm, player):
    ash, letter = stalker(gm, player), note(gm)
    for begin in (
        lambda: stages.enter(gm, stages.scene(gm), character_ids=[ash]),
        lambda: join(gm, ash, faces=[5]),
    ):
        shown(gm, letter)
        begin()
        assert (selectors.on_tv(gm), titles(queue(player))) == ([], ["Letter"])
        undo(Intent(gm), entry_id=cursor_for(gm))
        assert titles(selectors.on_tv(gm)) == ["Letter"]


def test_a_player_speaks_as_their_own_characters_alone(gm, player, teammate):
    ash = stalker(gm, player)
    assert ([voice.id for voice in voices_for(player)], voices_for(teammate)) == ([ash], [])
    say(Intent(player), text="Tea?")
    publish(Intent(gm), text="Night **falls**. %%They are watched.%%")
    say(Intent(player), text="Halt", speaker_id=ash)
    name = voices_for(player)[0].name
    assert words(heard(teammate).speech) == [("Post: Narrator", "Night falls."), (name, "Halt")]
    with pytest.raises(Refusal):
        say(Intent(teammate), text="Halt", speaker_id=ash)


def test_a_whisper_waits_until_it_is_closed_or_withdrawn(gm, player, teammate, client_of):
    first = say(Intent(teammate), text="Key", whisper_to=player.user.pk).entry.pk
    assert (words(heard(player).whispers), heard(gm).whispers) == ([("second", "Key")], [])
    assert (heard(player).unread, heard(player, glanced=first).unread) == ("1", "")
    client_of(player).post(f"{url('mark-heard')}?id={first}")
    withdraw(Intent(gm), entry_id=say(Intent(gm), text="Oops", whisper_to=player.user.pk).entry.pk)
    assert heard(player).whispers == []


def test_a_link_in_the_gms_note_shows_its_target(gm, player, client_of):
    letter, plan = note(gm), note(gm, "Plan", "Hand over the [[Letter]]")
    [address] = re.findall(r'class="tap" hx-post="(.*?)"', client_of(gm).get(url("note", plan)).text)
    assert unescape(address) == url("show", "note", letter)
    shown(gm, letter)
    shown(gm, plan)
    assert 'class="tap"' not in client_of(player).get(url("note", plan)).text
