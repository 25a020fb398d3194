"""A recap tells what all the players know, and no more."""

import pytest
from django.utils import translation

from campaigns.engine import Intent
from campaigns.models import Entry
from campaigns.writing.markdown import render
from characters.actions.loot import take_all
from inventory.models import Loot
from story.sessions.recap import draft
from tests.moves import MOVES
from tests.moves.table import Table


@pytest.fixture(params=MOVES)
def t(db, request):
    table = Table(request.param, MOVES[request.param])
    table.party()
    return table


def last():
    return Entry.objects.latest("number").pk


def place(t, name, **values):
    return t.play("map.add", values={"name": name, **values})


def person(t, name, **values):
    return t.do("people.write", values={"name": name, **values})


def clue(t, name):
    return t.do("clues.write", values={"name": name})


def loot(t, key):
    found = t.new(Loot.objects.all(), "characters.put_find", key=key, quantity=2).pk
    t.do("characters.put_money", amount=25, loot_id=found)
    t.do("characters.reveal_loot", loot_id=found)
    return found


def test_an_evening_is_told_in_both_languages(t):
    for name in ("Брод", "Мельница"):
        t.do("map.put", character_ids=t.party(), place_id=place(t, name))
    t.do("map.discover", feature_id=place(t, "Омут", hidden=True))
    t.do("people.meet", person_id=person(t, "Савва", guise="человек в сером"))
    t.do("clues.give", clue_id=clue(t, "След"))
    t.join(*t.party(), foes=2)
    foe, hero = t.figure(t.foe()).character, t.figure(t.hero()).character
    t.peace()
    t.do("characters.take_all", character_id=hero.pk, loot_id=loot(t, "t-bandage"))
    bandage = t.held(hero.pk, "t-bandage").name
    t.set_health(hero.pk, t.figure(hero.pk).death_at - 1)
    t.do("characters.confirm_death", character_id=hero.pk)

    assert draft(t.gm).split("\n\n") == [
        "Our way led through [[Брод]] and [[Мельница]]. A new place appeared on the map: [[Омут]].",
        "We made a new acquaintance, [[человек в сером]].",
        "We found a clue: “[[След]]”.",
        f"It came to a fight with {foe.name} × 2. We lost one of our own, {hero}. "
        f"We came away with money (25) and {bandage.en} × 2.",
    ]
    with translation.override("ru"):
        assert draft(t.gm).startswith("На нашем пути были [[Брод]] и [[Мельница]]. На карте")
    t.play("sessions.end")
    assert draft(t.gm) == ""


def test_what_is_undone_withdrawn_hidden_or_private_is_left_out(t):
    t.do("people.meet", person_id=person(t, "Undone"))
    t.do("campaigns.undo", entry_id=last())
    t.do("people.meet", person_id=person(t, "Withdrawn"))
    t.do("campaigns.take_back", entry_id=last())
    t.do("showing.show", kind="person", thing_id=person(t, "Private"), user_ids=[t.player.user.pk])
    t.do("clues.give", clue_id=clue(t, "Private"), user_id=t.player.user.pk)
    reached = place(t, "Hidden", hidden=True)
    t.do("map.put", character_ids=t.party(), place_id=reached)
    t.do("map.edit", feature_id=reached, values={"hidden": True})
    again = place(t, "Hidden again", hidden=True)
    t.do("map.discover", feature_id=again)
    t.do("map.edit", feature_id=again, values={"hidden": True})
    take_all(Intent(t.gm, hidden=True), character_id=t.hero(), loot_id=loot(t, "t-bandage"))
    assert draft(t.gm) == ""

    t.join(*t.party(), foes=2, hidden=True)
    assert draft(t.gm) == "It came to a fight."


def test_a_name_stays_text(t):
    t.do("people.meet", person_id=person(t, "A]] *b* 100%% c"))
    assert "A]] *b* 100%% c." in render(draft(t.gm))
