"""Many tables at once. Each member has a stream open and refetches the table as static/js/live.js does."""

import json
import re
import socket
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPException
from threading import Thread

from bench.client import Client, Reply, WrongReply
from bench.table import Table
from tests.servers import Site, next_event

CATCH_UP_SECONDS = 30
_FAULTS = (OSError, HTTPException, WrongReply)


@dataclass
class Tally:
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # by kind of request
    errors: list[str] = field(default_factory=list)

    def time(self, kind: str, request: Callable[[], Reply]) -> Reply | None:
        try:
            reply = request()
        except _FAULTS as error:
            self.errors.append(f"{kind}: {error!r}")
            return None
        self.seconds[kind].append(reply.seconds)
        return reply

    def commonest_errors(self) -> list[tuple[str, int]]:
        return Counter(self.errors).most_common(3)


def _cursor_of(reply: Reply) -> str:
    return re.search(r'data-cursor="(\w*)"', reply.text)[1]


class Tab:
    """A member's table page. Actions go through a second connection, as they would during a refetch."""

    def __init__(self, site: Site, table: Table, user: str, tally: Tally) -> None:
        self._address, self._tally, self._closing = table.address, tally, False
        self._page, self.hands = Client(site, user), Client(site, user)
        self.cursor = _cursor_of(self._page.get(table.address))
        self._connection = site.connect()
        self._connection.request("GET", "/live/", headers=site.headers_of(user))
        self._stream = self._connection.getresponse()
        if next_event(self._stream)["event"] != "hello":
            raise WrongReply("The stream did not greet.")
        self._thread = Thread(target=self._listen, daemon=True)
        self._thread.start()

    def _listen(self) -> None:
        try:
            while event := next_event(self._stream):
                if json.loads(event["data"])["cursor"] != self.cursor:
                    reply = self._tally.time("Refetch", lambda: self._page.refetch(self._address))
                    self.cursor = _cursor_of(reply) if reply else self.cursor
        except _FAULTS:
            pass
        if not self._closing:
            self._tally.errors.append("A stream ended.")

    def close(self) -> None:
        self._closing = True
        self._connection.sock.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        for each in (self._connection, self._page, self.hands):
            each.close()


class Group:
    def __init__(self, site: Site, table: Table, tally: Tally) -> None:
        self._table, self._tally = table, tally
        self.tabs = [Tab(site, table, user, tally) for user in (table.gm, *table.players)]

    def act(self, step: int) -> None:
        """By turns, a player attacks through the dialog, and the GM gives the turn to the next."""
        (gm, *players), table = self.tabs, self._table
        seat = (step + 1) // 2 % len(players)
        if step % 2:
            self._tally.time("Action", lambda: gm.hands.act(table.give_turn(table.heroes[seat])))
        else:
            attack, hands = table.attacks[seat], players[seat].hands
            self._tally.time("Dialog", lambda: hands.get(attack.address, panel=True))
            self._tally.time("Action", lambda: hands.act(attack))

    def play(self, moments: list[float], first_step: int) -> None:
        for step, moment in enumerate(moments, first_step):
            time.sleep(max(moment - time.monotonic(), 0))
            self.act(step)

    def check_caught_up(self, deadline: float) -> None:
        newest = self.tabs[0].hands.get(self._table.cursor_address).text
        while (behind := sum(tab.cursor != newest for tab in self.tabs)) and time.monotonic() < deadline:
            time.sleep(0.05)
        self._tally.errors += ["A page never caught up."] * behind


@contextmanager
def seated(site: Site, tables: list[Table], tally: Tally) -> Iterator[list[Group]]:
    groups = [Group(site, table, tally) for table in tables]
    try:
        yield groups
        deadline = time.monotonic() + CATCH_UP_SECONDS
        for group in groups:
            group.check_caught_up(deadline)
    finally:
        for group in groups:
            for tab in group.tabs:
                tab.close()
