"""A built campaign as a client sees it: accounts and addresses. Plain data, so it needs no Django."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["gm", "player"]


@dataclass(frozen=True)
class Page:
    name: str
    role: Role
    address: str
    panel: bool = False  # htmx asks for it, with the header HX-Request


@dataclass(frozen=True)
class Post:
    address: str
    data: dict[str, str]


@dataclass(frozen=True)
class Table:
    game: str
    slug: str
    gm: str
    players: list[str]  # it is the first one's turn
    heroes: list[str]  # the ids of their characters
    foes: list[str]
    pages: list[Page]
    attacks: list[Post]  # each hero's, with a loaded gun, at the foe opposite

    @property
    def address(self) -> str:
        return f"/c/{self.slug}/"

    def user(self, role: Role) -> str:
        return self.gm if role == "gm" else self.players[0]
