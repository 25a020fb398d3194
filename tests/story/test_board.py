"""The party's board."""

from io import BytesIO

import pytest
from django.urls import reverse

from archives.campaign.export import export_campaign
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from campaigns.actions.undo import redo, undo
from campaigns.engine import Intent, Refusal
from campaigns.selectors import journal
from campaigns.selectors.asides import step_to_undo
from campaigns.viewer import viewer_for
from story.clues import actions as clues
from story.clues.board import actions
from story.clues.board.selectors import ASIDE, board_for
from story.clues.models import Memo
from story.clues.selectors import clue_cards
from story.people.actions import meet_person, write_person
from tests.helpers import told
from world.search.selectors import search


def reveal(gm, name, **to):
    clue = clues.write_clue(Intent(gm), values={"name": name}).value
    return clue, clues.give_clue(Intent(gm), clue_id=clue, **to).entry


def places(viewer):
    return {card.face.name: (card.x, card.y) for card in board_for(viewer).cards.values()}


def test_a_shared_clue_hangs_itself_and_stays_put_when_others_move(gm, player):
    first, _entry = reveal(gm, "First")
    reveal(gm, "Second")
    reveal(gm, "Private", user_id=player.user.pk)
    before = places(player)
    assert before.keys() == {"First", "Second"} and before["First"] != before["Second"]
    actions.move(Intent(player), subject=first, x=-50, y=10**9)
    assert places(gm) == {"First": (120, 3340), "Second": before["Second"]}


def test_two_players_moves_both_stand_and_reach_screens_but_not_the_journal(gm, player, teammate):
    (one, _), (other, _) = reveal(gm, "One"), reveal(gm, "Other")
    read, cursor = (told(gm), told(player)), journal.cursor_for(teammate)
    actions.move(Intent(player), subject=one, x=500, y=600)
    assert journal.cursor_for(teammate) != cursor
    actions.move(Intent(teammate), subject=other, x=900, y=700)
    assert places(player) == {"One": (500, 600), "Other": (900, 700)}
    assert (told(gm), told(player)) == read
    undo(Intent(gm), entry_id=step_to_undo(gm, ASIDE).pk)
    assert places(player)["One"] == (500, 600) and places(player)["Other"] != (900, 700)
    assert (told(gm), told(player)) == read


@pytest.mark.parametrize("how", ["undo", "hide", "delete"])
def test_a_card_whose_clue_is_taken_back_leaves_no_trace_and_returns_whole(gm, player, client_of, how):
    clue, gift = reveal(gm, "Bloody glove")
    memo = actions.write_memo(Intent(player), text="Who?").value
    actions.move(Intent(player), subject=clue, x=500, y=600)
    actions.tie(Intent(player), one=clue, other=memo, label="left-handed")
    if how == "undo":
        undo(Intent(gm), entry_id=gift.pk)
    else:
        entry = {"hide": clues.hide_clue, "delete": clues.delete_clue}[how](Intent(gm), clue_id=clue).entry
    page = reverse("board", args=[gm.campaign.slug])
    for text in (client_of(player).get(url).text for url in (page, f"{page}?list", f"{page}hang/")):
        assert not any(secret in text for secret in ("glove", "left-handed", clue))
    assert search(player, "left-handed") == []
    with pytest.raises(Refusal, match="no longer on the board"):
        actions.move(Intent(player), subject=clue, x=700, y=700)
    actions.move(Intent(player), subject=memo, x=900, y=900)
    if how == "undo":
        redo(Intent(gm), entry_id=gift.pk)
    else:
        undo(Intent(gm), entry_id=entry.pk)
    assert places(player)["Bloody glove"] == (500, 600)
    assert [thread.label for thread in board_for(player).threads] == ["left-handed"]


def test_a_person_is_hung_only_once_met_and_under_the_name_that_the_players_know(gm, player):
    person = write_person(Intent(gm), values={"name": "Count Orlov", "guise": "A man in grey"}).value
    with pytest.raises(Refusal):
        actions.hang(Intent(gm), subjects=[person])
    meeting = meet_person(Intent(gm), person_id=person).entry
    actions.hang(Intent(player), subjects=[person, person])
    assert list(places(gm)) == list(places(player)) == ["A man in grey"]
    undo(Intent(gm), entry_id=meeting.pk)
    assert places(player) == {}


def test_a_card_that_is_taken_down_keeps_its_one_thread(gm, player):
    (one, _), (other, _) = reveal(gm, "One"), reveal(gm, "Other")
    actions.tie(Intent(player), one=one, other=other, label="same hand")
    actions.tie(Intent(player), one=other, other=one, label="same ink")
    actions.take_down(Intent(player), subject=one)
    assert list(places(player)) == ["Other"] and board_for(player).threads == []
    actions.hang(Intent(player), subjects=[one])
    assert [thread.label for thread in board_for(player).threads] == ["same ink"]


def test_a_note_is_never_rewritten_unawares_or_deleted_by_another(gm, player, teammate, client_of):
    memo = actions.write_memo(Intent(player), text="The miller").value
    url, seen = reverse("board-memo", args=[gm.campaign.slug, memo]), Memo.objects.get().version
    client_of(player, htmx=True).post(url, {"text": "The priest", "seen": seen})
    late = client_of(teammate, htmx=True).post(url, {"text": "The doctor", "seen": seen})
    assert late.status_code == 422 and "The priest" in late.text and "The doctor" in late.text
    client_of(teammate, htmx=True).post(
        url, {"text": "The doctor", "seen": late.context["form"]["seen"].value()}
    )
    assert [hit.name for group in search(player, "doctor") for hit in group.hits] == ["The doctor"]
    with pytest.raises(Refusal, match="author"):
        actions.delete_memo(Intent(teammate), memo_id=memo)
    deletion = actions.delete_memo(Intent(player), memo_id=memo).entry
    assert places(gm) == {} and "The doctor" in told(gm)
    undo(Intent(gm), entry_id=deletion.pk)
    assert list(places(gm)) == ["The doctor"]


def test_the_board_and_who_knows_what_move_with_the_campaign(gm, player):
    (clue, _), _kept = reveal(gm, "Glove"), reveal(gm, "Letter", user_id=player.user.pk)
    memo = actions.write_memo(Intent(player), text="Who?").value
    actions.tie(Intent(player), one=clue, other=memo, label="his")
    actions.move(Intent(player), subject=clue, x=500, y=600)
    export_campaign(gm, file := BytesIO())
    copy = viewer_for(gm.user, import_campaign(file, gm=gm.user, limits=IN_THE_BROWSER).slug)
    assert places(copy) == places(gm) and clue not in board_for(copy).cards
    assert [(t.one.name, t.label, t.other.name) for t in board_for(copy).threads] == [
        ("Glove", "his", "Who?")
    ]
    assert [(card.found, card.shared) for card in clue_cards(copy).values()] == [(True, True), (True, False)]
    undo(Intent(copy), entry_id=step_to_undo(copy, ASIDE).pk)
    assert places(copy)["Glove"] != (500, 600) == places(gm)["Glove"]
