"""Counting each page's queries. It runs inside Django, on the database of a site."""

from collections.abc import Callable
from functools import partial
from unittest.mock import patch

from django.db import connection
from django.http import HttpResponse
from django.test import Client
from django.test.utils import CaptureQueriesContext

from bench.table import ATTACK, Page, Table
from campaigns.engine import Intent
from campaigns.models import User
from rules.dice import RandomDice

_HTMX = {"HX-Request": "true"}


def _count(request: Callable[[], HttpResponse]) -> int:
    with CaptureQueriesContext(connection) as queries:
        status = request().status_code
    assert status == 200, status
    return len(queries)


def count(table: Table, pages: list[Page]) -> dict[str, int]:
    """By label, each right after an attack."""
    clients = {role: Client(SERVER_NAME="localhost") for role in ("gm", "player")}
    for role, client in clients.items():
        client.force_login(User.objects.get(username=table.user(role)))
    gm, attack = clients["gm"], table.attacks[0]

    def strike() -> HttpResponse:
        """With the same dice each time, since another outcome writes other rows."""
        with patch("campaigns.views.base.Intent", partial(Intent, dice=RandomDice(seed=1))):
            return clients["player"].post(attack.address, attack.data, headers=_HTMX)

    def undo() -> None:
        entry = gm.get(table.cursor_address).text
        assert gm.post(table.undo(entry).address, headers=_HTMX).has_header("X-Prival-Done")

    counts = {}
    for page in pages:
        open_ = partial(clients[page.role].get, page.address, headers=_HTMX if page.panel else {})
        open_()
        _count(strike)
        counts[page.label] = _count(open_)
        undo()
    clients["player"].get(table.address)
    counts[ATTACK] = _count(strike)
    undo()
    return counts
