"""Seeded evenings of both games, in which the GM undoes, redoes and changes entries out of order."""

import secrets
from collections import Counter
from random import Random

import pytest
from django.db.models import Q
from django.http import Http404

from campaigns.actions.undo import Entangled, Reach, amend, redo, undo
from campaigns.engine import Refusal
from combat.order import Order
from tests.helpers import game_state
from tests.moves import MOVES
from tests.moves.invariants import assert_the_game_is_true
from tests.moves.pages import Pages
from tests.moves.table import NothingToPick, Table, call

EVENINGS = 3  # of each game; between them they try every move
LOOK_BACK = 6  # entries
# What the invariants are about is played more often than the rest.
STAPLES = (
    *("combat.end_turn", "combat.end_turn", "combat.end_turn", "combat.join", "combat.leave"),
    *("characters.confirm_death", "characters.health", "characters.give_item", "trade.deal"),
    *("zone.attack", "zone.attack", "zone.damage", "zone.treat"),
    *("horror.attack", "horror.attack", "horror.hurt", "horror.dose"),
)


def recent(table, **wanted):
    undoable = table.campaign.entries.filter(Q(applied__isnull=False) | Q(kind="campaigns.correct"), **wanted)
    return table.pick(*undoable.order_by("-number")[:LOOK_BACK])


def take_back(table):
    reach = table.pick(Reach.ALONE, Reach.DEPENDANTS, Reach.DEPENDANTS)
    entry = recent(table, undone_by=None)
    undo(table.intent(), entry_id=entry.pk, reach=reach)
    return f"{entry.kind} #{entry.number}, {reach}"


def bring_back(table):
    if table.pick(True, False):  # sometimes at once, as after a slip of the finger
        take_back(table)
    entry = recent(table, undone_by__kind="campaigns.undo")
    redo(table.intent(), entry_id=table.pick(entry.pk, entry.undone_by_id))
    return f"{entry.kind} #{entry.number}"


def change(table):
    entry = recent(table, undone_by=None, slots__0__sides__gt=1)
    values = {
        slot["key"]: table.random.randint(1, slot["sides"]) for slot in entry.slots[:3] if slot["sides"]
    }
    amend(table.intent(), entry_id=entry.pk, values=values)
    return f"{entry.kind} #{entry.number}, {values}"


SECOND_THOUGHTS = {step.__name__: step for step in (take_back, bring_back, change)}


def steps_of(table, evening):
    kinds = sorted(table.moves)[evening % EVENINGS :: EVENINGS]
    kinds += 2 * [kind for kind in STAPLES if kind in table.moves]
    steps = kinds + [*SECOND_THOUGHTS, "take_back", "bring_back"] * 4
    return table.random.sample(steps, len(steps))


@pytest.mark.parametrize("evening", range(EVENINGS))
@pytest.mark.parametrize("system", MOVES)
def test_the_game_stays_true_in_any_order(db, monkeypatch, system, evening):
    ids = Random(f"ids {system} {evening}")  # they break ties, so they are seeded too
    monkeypatch.setattr(secrets, "token_hex", lambda size: ids.randbytes(size).hex())
    table, done = Table(system, MOVES[system], seed=evening), Counter()
    blank, steps, pages = game_state(), steps_of(table, evening), Pages(table)
    for step in steps:
        try:
            told = SECOND_THOUGHTS[step](table) if step in SECOND_THOUGHTS else table.play(step)
            done[step] += 1
        except (Refusal, Http404, NothingToPick) as refusal:
            told = f"refused: {refusal!r}"
        print(step, told or "")  # a failure shows the evening so far
        assert_the_game_is_true(table)
        pages.compare_one()
    pages.compare_all()
    assert done.total() > 0.7 * len(steps) and done.keys() >= SECOND_THOUGHTS.keys()

    first = table.campaign.entries.filter(applied__isnull=False, undone_by=None).earliest("applied")
    undo(table.intent(), entry_id=first.pk, reach=Reach.EVERYTHING)
    assert game_state() == blank


@pytest.mark.parametrize("system", MOVES)
def test_a_turn_that_passed_to_a_latecomer_is_undone_with_their_joining(db, system):
    table = Table(system, MOVES[system])
    first, late = table.party()
    table.do("combat.join", faces=(6,), character_ids=[first], creatures=[])
    joined = table.perform("combat.join", call(faces=(1,), character_ids=[late], creatures=[])).entry
    table.do("combat.end_turn", character_id=first, round=1)
    undo(table.intent(), entry_id=joined.pk, reach=Reach.DEPENDANTS)
    assert Order.whole(table.gm.campaign).fight.round == 1
    assert_the_game_is_true(table)


@pytest.mark.parametrize("system", MOVES)
def test_a_joining_is_not_undone_alone_if_that_would_end_the_round(db, system):
    table = Table(system, MOVES[system])
    first, second, late = (table.play(f"{system}.enter") for _each in range(3))
    table.do("combat.join", faces=(6,), character_ids=[first], creatures=[])
    table.do("combat.join", faces=(4,), character_ids=[second], creatures=[])
    joined = table.perform("combat.join", call(faces=(1,), character_ids=[late], creatures=[])).entry
    table.do("combat.end_turn", character_id=first, round=1)
    table.set_health(second, 0)
    with pytest.raises(Entangled):
        undo(table.intent(), entry_id=joined.pk)
    undo(table.intent(), entry_id=joined.pk, reach=Reach.EVERYTHING)
    assert_the_game_is_true(table)


@pytest.mark.parametrize("system", MOVES)
def test_a_healing_is_not_redone_after_the_death(db, system):
    table = Table(system, MOVES[system])
    hero = table.dying()
    healing = table.perform("characters.health", call(character_id=hero, value=5, relative=False)).entry
    undo(table.intent(), entry_id=healing.pk)
    death = table.perform("characters.confirm_death", call(character_id=hero)).entry
    with pytest.raises(Refusal, match="Undo the newer actions first"):
        redo(table.intent(), entry_id=healing.pk)
    undo(table.intent(), entry_id=death.pk)
    redo(table.intent(), entry_id=healing.pk)
    assert table.figure(hero).health == 5
