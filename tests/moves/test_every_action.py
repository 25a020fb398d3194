"""Every action undoes whole and redoes the same. A new one needs a move: see `tests.moves`."""

import pytest

from campaigns.actions.undo import redo, undo
from tests.helpers import game_state
from tests.moves import MOVES
from tests.moves.table import Table


@pytest.mark.parametrize(("system", "kind"), [(system, kind) for system in MOVES for kind in MOVES[system]])
def test_an_action_undoes_whole(db, system, kind):
    table = Table(system, MOVES[system])
    planned = table.plan(kind)
    before = game_state()
    entry = table.perform(kind, planned).entry
    after = game_state()
    assert entry.kind == kind
    assert after != before or entry.slots, "the move must change something, or roll"

    undo(table.intent(), entry_id=entry.pk)
    assert game_state() == before
    redo(table.intent(), entry_id=entry.pk)
    assert game_state() == after
