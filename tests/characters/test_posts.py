"""Posts with inline rolls, drafts, and the GM's requests for rolls."""

import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.actions.posts import edit_post
from campaigns.actions.undo import amend, undo
from campaigns.engine import Intent, Refusal
from campaigns.models import Entry, Post
from campaigns.selectors import journal
from campaigns.selectors.waiting import waiting_for
from campaigns.writing.transcript import DIALECTS, transcript
from characters.by_post.actions import answer_roll, ask_roll, publish, withdraw_roll
from characters.models import RollCall
from characters.zone.selectors import zone_figure
from tests.helpers import rolling, told, undoes_whole
from tests.zone import join, stalker

TEXT = "I jump [[2к6+3]] and shout [[d20]]"


def url(name, *arguments):
    return reverse(name, args=["test", *arguments])


def newest_post(viewer):
    return next(entry.post for entry in journal.page_for(viewer, 50).entries if entry.post)


def waits(viewer):
    return [thing.text for _campaign, thing, _address in waiting_for(viewer.user)]


def test_inline_rolls_are_rolled_once_and_shown_in_place(gm, player, spectator):
    ash = stalker(gm, player)
    with undoes_whole(gm):
        entry = publish(rolling(player, 2, 5, 17), text=f"{TEXT} `[[d4]]`", speaker_id=ash).entry
    assert told(spectator, entry).splitlines() == ["Post: Ash", "2к6+3 = 10", "d20 = 17"]
    assert "<mark>2к6+3 = 10</mark> and shout <mark>d20 = 17</mark> <code>" in newest_post(spectator).html


def test_an_edit_keeps_the_results_and_the_first_version(gm, player, teammate):
    entry = publish(rolling(player, 2, 5, 17), text=TEXT).entry
    with undoes_whole(gm):
        for verb in ("crawl", "swim"):
            edit_post(rolling(player), entry_id=entry.pk, text=TEXT.replace("jump", verb))
    post = newest_post(teammate)
    assert "I swim <mark>2к6+3 = 10</mark>" in post.html
    assert (post.edited, post.first_text, post.editable) == (True, TEXT, False)


@pytest.mark.parametrize(
    "text",
    [
        "[[2к6+3]]",
        "[[d20]] [[2к6+3]]",
        "[[2к6+4]] [[d20]]",
        f"{TEXT} [[d6]]",
        "`[[2к6+3]]` [[d20]]",
        "![a [[2к6+3]]](x) [[d20]]",
    ],
)
def test_an_edit_cannot_drop_reorder_change_add_or_hide_a_roll(player, text):
    entry = publish(rolling(player, 2, 5, 17), text=TEXT).entry
    with pytest.raises(Refusal):
        edit_post(Intent(player), entry_id=entry.pk, text=text)


def test_nobody_edits_or_speaks_for_another(gm, player, teammate):
    entry = publish(Intent(player), text="mine").entry
    with pytest.raises(Http404):
        edit_post(Intent(teammate), entry_id=entry.pk, text="theirs")
    with pytest.raises(Refusal):
        publish(Intent(teammate), text="hello", speaker_id=stalker(gm, player))


def test_a_hidden_npc_speaks_unnamed(gm, player):
    [lurker] = join(gm, faces=[1], foes=1, hidden=True)
    entry = publish(Intent(gm), text="Who goes there?", speaker_id=lurker).entry
    assert told(player, entry) == "Post: Someone"
    assert "Thug" in told(gm, entry)


def test_the_gm_amends_a_die_of_a_post_and_undo_takes_its_text_away(gm, player):
    entry = publish(rolling(player, 3), text="Secret slip [[d6]]").entry
    again = amend(rolling(gm), entry_id=entry.pk, values={"die-d6-1": 6}).entry
    assert (newest_post(player).totals, newest_post(player).editable) == ((6,), True)
    undo(Intent(gm), entry_id=again.pk)
    assert not Post.objects.exists()


def test_a_bad_roll_is_named_beside_the_intact_post(player, client_of):
    response = client_of(player).post(url("write-post"), {"text": "A long tale [[2000d6]]"})
    assert response.status_code == 422
    assert "[[2000d6]]: Roll 1 to 1000 dice at once." in response.text
    assert "A long tale" in response.text


def test_a_draft_follows_its_author_until_published_and_a_late_save_does_not_revive_it(gm, player, client_of):
    data = {"text": "Half a tale", "token": "t"}
    client_of(player).post(url("save-draft"), data)
    assert "Half a tale" in client_of(player).get(url("write-post")).text
    assert "Half a tale" not in client_of(gm).get(url("write-post")).text
    client_of(player).post(url("write-post"), {"text": "Whole", "token": "t"})
    client_of(player).post(url("save-draft"), data)
    assert "Half a tale" not in client_of(player).get(url("write-post")).text


def test_a_draft_keeps_its_tick_and_its_speaker(gm, player, client_of):
    stalker(gm, player)
    for speaker in ("", "a-character-gone"):
        client_of(player).post(url("save-draft"), {"text": "Psst", "hidden": "on", "speaker_id": speaker})
        page = client_of(player).get(url("write-post")).text
        assert 'id="id_hidden" checked' in page
        assert f'<option value="{speaker}" selected' in page


def test_a_preview_rolls_nothing(player, client_of):
    assert "<mark>d6 = ?</mark>" in client_of(player).post(url("preview-post"), {"text": "[[d6]]"}).text
    assert not Entry.objects.exists()


def test_an_asked_check_is_answered_once_by_its_player_and_earns_xp(gm, player, teammate):
    ash = stalker(gm, player)
    with undoes_whole(gm):
        ask_roll(Intent(gm), character_ids=[ash], check_key="stat-strength", difficulty="easy", situation=5)
    call = RollCall.objects.get().pk
    assert any(text.startswith("A roll is asked for: Ash — Strength") for text in waits(player))
    assert not any("roll" in text for text in waits(teammate))
    with pytest.raises(Http404):
        answer_roll(Intent(teammate), call_id=call)
    with undoes_whole(gm):
        answer_roll(rolling(player, 5, 3, 3, 3), call_id=call)
    assert zone_figure(gm, ash).sheet.xp > 0
    with pytest.raises(Http404):
        answer_roll(Intent(player), call_id=call)


def test_a_hidden_request_and_its_answer_pass_the_teammates_by(gm, player, teammate, client_of):
    ash = stalker(gm, player)
    before = told(teammate)
    ask_roll(Intent(gm), character_ids=[ash], expression="d1+4", reason="A whisper", hidden=True)
    client_of(player).post(url("answer-roll", RollCall.objects.get().pk))
    assert "d1+4 = 5" in told(player)
    assert told(teammate) == before


def test_the_gm_withdraws_a_request(gm, player):
    ask_roll(Intent(gm), character_ids=[stalker(gm, player)], expression="d6")
    with undoes_whole(gm):
        withdraw_roll(Intent(gm), call_id=RollCall.objects.get().pk)
    assert not RollCall.objects.exists()


def test_a_turn_waits_for_its_player_alone(gm, player, teammate, client_of):
    join(gm, stalker(gm, player), faces=[6, 1], foes=1)
    assert "Your turn: Ash" in client_of(player).get("/").text
    assert not any("turn" in text for text in waits(teammate) + waits(gm))


def test_a_posts_links_are_not_followed_for_its_toast_or_an_export(player, monkeypatch):
    entry = publish(Intent(player), text="We leave [[The Mill]].").entry
    monkeypatch.setattr("campaigns.writing.links._target", None)

    assert "The Mill" in transcript([journal.present(entry, player)], DIALECTS["markdown"])
    with pytest.raises(TypeError):
        assert journal.present(entry, player).post.html
