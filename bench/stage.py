"""The servers and campaigns that the parts share. Each is made when it is first needed."""

import pickle
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from bench.client import Client
from bench.table import Table
from tests.servers import Site

GAMES = ("zone", "horror")
TABLES = 200  # under load
_ENVIRONMENT = {
    "DATABASE_URL": "",
    "PRIVAL_REQUESTS_A_MINUTE": "1000000",  # still counted, but requests come faster than any person's
}
_CALL = """
import pickle, pathlib
from django.utils.module_loading import import_string
file = pathlib.Path({file!r})
arguments, options = pickle.loads(file.read_bytes())
file.write_bytes(pickle.dumps(import_string({function!r})(*arguments, **options)))
"""


def call(site: Site, function: str, *arguments: object, **options: object) -> Any:
    """Call a function on the site's database, in a process of its own."""
    file = site.folder / "call.pickle"
    file.write_bytes(pickle.dumps((arguments, options)))
    site.python(_CALL.format(file=str(file), function=function), patience=None)
    return pickle.loads(file.read_bytes())


def new_site(*flags: str, copy_of: object = None, **environment: str) -> Site:
    return Site(*flags, copy_of=copy_of, **_ENVIRONMENT | environment)


@dataclass(frozen=True)
class Served:
    site: Site
    table: Table

    @contextmanager
    def client(self, user: str) -> Iterator[Client]:
        with closing(Client(self.site, user)) as client:
            yield client


class Stage(ExitStack):
    def __init__(
        self,
        games: tuple[str, ...] = GAMES,
        *,
        quick: bool = False,
        page: str = "",
        map: Path | None = None,
        sizes: dict[str, int] | None = None,
        tables: int = TABLES,
        copy_of: object = None,
    ) -> None:
        """`sizes` are those that differ from the usual campaign's. `copy_of` spares a first start."""
        super().__init__()
        self.games, self.quick, self.page, self.sizes = games, quick, page, sizes or {}
        self.map, self._original = map, copy_of
        self.tables = tables

    def samples(self, full: int, quick: int) -> int:
        return quick if self.quick else full

    def build(self, site: Site, game: str, *, slug: str = "", scale: int = 1, **sizes: int) -> Served:
        sizes = self.sizes | sizes
        return Served(site, call(site, "bench.usual.build_sized", game, sizes, slug=slug, scale=scale))

    def _campaigns(self, scale: int) -> list[Served]:
        site = self.enter_context(new_site(copy_of=self._original))
        return [self.build(site, game, scale=scale) for game in self.games]

    @cached_property
    def usual(self) -> list[Served]:
        return self._campaigns(1)

    @cached_property
    def tenfold(self) -> list[Served]:
        """On a site of their own, since the catalogue is the whole site's."""
        return self._campaigns(10)
