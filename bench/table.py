"""A built campaign as a client sees it: accounts and addresses. Plain data, so it needs no Django."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["gm", "player"]
ATTACK = "A full attack"


@dataclass(frozen=True)
class Page:
    name: str
    role: Role
    address: str
    panel: bool = False  # htmx asks for it, with the header HX-Request

    @property
    def label(self) -> str:
        return f"{self.name.capitalize()} ({'GM' if self.role == 'gm' else self.role})"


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
    wound: Post  # the GM takes a point of health from the first hero
    step: Post  # the first hero's, by one cell, with no new ground in sight
    place: Post  # the GM sets the token down on that cell

    @property
    def address(self) -> str:
        return f"/c/{self.slug}/"

    @property
    def cursor_address(self) -> str:
        return f"{self.address}cursor/"

    def undo(self, entry_id: str) -> Post:
        return Post(f"{self.address}journal/{entry_id}/undo/", {})

    def give_turn(self, character_id: str) -> Post:
        return Post(f"{self.address}fight/{character_id}/give-turn/", {})

    def user(self, role: Role) -> str:
        return self.gm if role == "gm" else self.players[0]


@dataclass(frozen=True)
class Expedition:
    """A party in an open scene."""

    slug: str
    gm: str
    player: str
    token: str  # the player's, for the API
    hero: str
    way: list[tuple[int, int]]  # cell by cell, into ground that nobody has seen

    @property
    def address(self) -> str:
        return f"/c/{self.slug}/"

    @property
    def move_address(self) -> str:
        return f"/api/v1/campaigns/{self.slug}/characters/{self.hero}/move"
