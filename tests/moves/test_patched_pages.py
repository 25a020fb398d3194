"""After every action, a table that has had only patches is the table that would be loaded afresh."""

from contextlib import suppress

import pytest
from django.http import Http404
from django.test import Client

from campaigns.engine import Refusal
from campaigns.updates import relay
from tests.moves import MOVES
from tests.moves.table import NothingToPick, Table
from tests.moves.test_any_order import SECOND_THOUGHTS, steps_of
from tests.screens import Screen

STEPS = 40  # of an evening; all of all evenings take minutes


@pytest.mark.parametrize(("system", "evening"), [("zone", 0), ("horror", 1)])
def test_no_region_is_left_stale_for_the_gm_a_player_or_the_tv(db, monkeypatch, system, evening):
    table, screens, stale = Table(system, MOVES[system], seed=evening), [], []
    for viewer, route in ((table.gm, "table"), (table.player, "table"), (table.gm, "screen")):
        client = Client()
        client.force_login(viewer.user)
        screens.append((viewer, Screen(client, table.campaign, route), set()))

    def notify(notice, *, players, gm, users=(), step=None):
        """Nobody is taken for the author, whose own pages are drawn whole."""
        for viewer, _screen, topics in screens:
            if (gm if viewer.is_gm else players) or viewer.user.pk in (*users, notice.author_id):
                topics |= notice.topics

    monkeypatch.setattr(relay, "notify", notify)
    for step in steps_of(table, evening)[:STEPS]:
        with suppress(Refusal, Http404, NothingToPick):
            SECOND_THOUGHTS[step](table) if step in SECOND_THOUGHTS else table.play(step)
        for viewer, screen, topics in screens:
            if topics:
                screen.patch(topics)
            if differences := screen.stale():
                stale.append(f"{step}, {viewer.role} at {screen.address}, told {topics}: {differences}")
                screen.patch(None)
            topics.clear()
    assert not stale, "\n".join(stale)
