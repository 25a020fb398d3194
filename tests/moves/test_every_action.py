"""Every action undoes whole, redoes and replays the same. A new one needs a move: see `tests.moves`."""

from contextlib import ExitStack
from functools import lru_cache

import pytest
from django.db import transaction

from campaigns.actions.undo import redo, undo
from campaigns.engine.ledger import Ledger
from campaigns.engine.perform import KINDS, in_stored_order
from campaigns.engine.rerun import rerun, rolled
from campaigns.models import Entry
from campaigns.models.tracked import Recorder
from tests.helpers import game_state
from tests.moves import MOVES
from tests.moves.actions import ACTIONS
from tests.moves.outside import OUTSIDE_THE_GAME
from tests.moves.table import Table
from tests.shapes import assert_the_journal_fits

UNDO_ITSELF = {"campaigns.undo", "campaigns.redo", "campaigns.correct"}


def test_every_action_has_a_move():
    assert set(ACTIONS) == UNDO_ITSELF.union(OUTSIDE_THE_GAME, *MOVES.values())


def effect(steps):
    return {key: (before, after) for key, before, after in steps if before != after}


def with_keys_reversed(value):
    if isinstance(value, dict):
        return {key: with_keys_reversed(value[key]) for key in reversed(value)}
    return [with_keys_reversed(each) for each in value] if isinstance(value, list) else value


def assert_replays_the_same(table, entry):
    """As it does after a change to an earlier entry: the same dice, rows, ids and words."""
    entry.call = with_keys_reversed(in_stored_order(entry.call))  # PostgreSQL does not keep their order
    with transaction.atomic():
        ledger = Ledger(Recorder())
        steps = ledger.move([entry], forward=False)[entry.pk]
        ledger.flush()
        again = rerun(table.intent(), entry, steps, rolled(entry))
        transaction.set_rollback(True)
    assert effect(again.steps) == effect(steps)
    assert again.lines == entry.lines


@pytest.fixture(scope="module")
def lay_table(django_db_setup, django_db_blocker):
    """A game's table stands until another's is asked for."""
    with django_db_blocker.unblock(), ExitStack() as standing:

        @lru_cache(1)
        def lay(system):
            standing.close()
            standing.enter_context(transaction.atomic())
            standing.callback(transaction.set_rollback, True)
            return Table(system, MOVES[system] | OUTSIDE_THE_GAME)

        yield lay


@pytest.fixture
def table(lay_table, system):
    """Ask for it before `db`, which then takes back only what the test did."""
    return lay_table(system).afresh()


@pytest.mark.parametrize(("system", "kind"), [(system, kind) for system in MOVES for kind in MOVES[system]])
def test_an_action_undoes_whole(table, db, kind):
    planned = table.plan(kind)
    before = game_state()
    entry = Entry.objects.get(pk=table.perform(kind, planned).entry.pk)
    after = game_state()
    assert entry.kind == kind
    assert after != before or entry.slots, "the move must change something, or roll"
    assert_the_journal_fits()

    if KINDS[kind].runs_again:
        assert_replays_the_same(table, entry)
    undo(table.intent(), entry_id=entry.pk)
    assert game_state() == before
    redo(table.intent(), entry_id=entry.pk)
    assert game_state() == after


@pytest.mark.parametrize("kind", OUTSIDE_THE_GAME)
@pytest.mark.parametrize("system", MOVES)
def test_an_action_outside_the_game_leaves_nothing_to_undo(table, db, kind):
    planned = table.plan(kind)
    before = game_state()
    assert table.perform(kind, planned).entry.applied is None
    assert game_state() == before
