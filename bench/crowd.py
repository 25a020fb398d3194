"""Many tables at once. Each member has the table open, and hears its patches."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPException
from itertools import count, product
from threading import Thread

from bench.client import Reply, WrongReply
from bench.tab import Tab
from bench.table import Table
from tests.servers import Site

PATCH = "From an action to each member's patch"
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


class Listener:
    """Reads a tab's patches as they come."""

    def __init__(self, tab: Tab) -> None:
        self.tab, self.fault = tab, ""
        self.arrivals: dict[str, float] = {}  # by entry
        self._thread = Thread(target=self._listen, daemon=True)
        self._thread.start()

    def _listen(self) -> None:
        try:
            for patch in self.tab.patches:
                self.arrivals[patch.cursor] = patch.arrived
        except _FAULTS as error:
            self.fault = f"A stream: {error!r}"
        else:
            self.fault = "A stream ended."

    def close(self) -> None:
        self.tab.hang_up()
        self._thread.join()
        self.tab.close()


class Group:
    def __init__(self, site: Site, table: Table, first_step: int) -> None:
        self._table, self._steps = table, count(first_step)
        self._sent: dict[str, float] = {}  # by entry
        self.listeners = [Listener(Tab(site, table, user)) for user in (table.gm, *table.players)]

    def act(self, step: int, tally: Tally) -> None:
        """By turns, a player attacks through the dialog, and the GM gives the turn to the next."""
        (gm, *players), table = (each.tab.hands for each in self.listeners), self._table
        seat = (step + 1) // 2 % len(players)
        if step % 2:
            hands, post = gm, table.give_turn(table.heroes[seat])
        else:
            hands, post = players[seat], table.attacks[seat]
            tally.time("Dialog", lambda: hands.get(post.address, panel=True))
        sent = time.perf_counter()
        if reply := tally.time("Action", lambda: hands.act(post)):
            self._sent[reply.headers["X-Prival-Done"]] = sent

    def play(self, moments: list[float], tally: Tally) -> None:
        for moment in moments:
            time.sleep(max(moment - time.monotonic(), 0))
            self.act(next(self._steps), tally)

    def check_caught_up(self, deadline: float, tally: Tally) -> None:
        for listener, (entry, sent) in product(self.listeners, self._sent.items()):
            while entry not in listener.arrivals and time.monotonic() < deadline:
                time.sleep(0.05)
            if entry in listener.arrivals:
                tally.seconds[PATCH].append(listener.arrivals[entry] - sent)
            else:
                tally.errors.append("A page never caught up.")
        tally.errors += [listener.fault for listener in self.listeners if listener.fault]
        self._sent.clear()


@contextmanager
def seated(site: Site, tables: list[Table]) -> Iterator[list[Group]]:
    """Every second table begins with the GM's move, so that both kinds of action are always in the mix."""
    groups = [Group(site, table, first_step=number % 2) for number, table in enumerate(tables)]
    try:
        yield groups
    finally:
        for group in groups:
            for listener in group.listeners:
                listener.close()
