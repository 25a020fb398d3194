"""The GM and the first player of a campaign, playing one attack over and over."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bench.client import Client, Reply, WrongReply
from bench.stage import Served
from bench.table import Page, Table


def health_of(character_id: str, table_page: str) -> int:
    return int(re.search(rf'data-id="{character_id}"[^>]*data-health="(-?\d+)"', table_page)[1])


@dataclass(frozen=True)
class Sitting:
    table: Table
    gm: Client
    player: Client

    def open(self, page: Page) -> Reply:
        return (self.gm if page.role == "gm" else self.player).open(page)

    def cursor(self) -> str:
        """The id of the newest entry."""
        return self.gm.get(self.table.cursor_address).text

    def foes_health(self) -> int:
        return health_of(self.table.attacks[0].data["target"], self.gm.get(self.table.address).text)

    @contextmanager
    def attack(self) -> Iterator[Reply]:
        """It is undone on the way out, so every sample finds the same fight."""
        before = self.cursor()
        yield self.player.act(self.table.attacks[0])
        if (entry := self.cursor()) == before:
            raise WrongReply("The attack left no entry in the journal.")
        self.gm.act(self.table.undo(entry))


@contextmanager
def sit(served: Served) -> Iterator[Sitting]:
    table = served.table
    with served.client(table.gm) as gm, served.client(table.user("player")) as player:
        yield Sitting(table, gm, player)
