"""The lines of a journal entry. Each has its own audience, and is stored in every language.

Storing finished text keeps history as it was told, whatever is renamed or reworded later.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from django.utils.translation import get_language

from campaigns.viewer import ROOM, Viewer
from campaigns.words import Text, all_in_every_language, pick

Tone = Literal["", "good", "bad", "warn", "talk", "speaker"]
Moment = Literal["", "hit", "shock", "madness"]
StoredLine = dict[str, Any]


@dataclass(frozen=True)
class Audience:
    players: bool = False  # and spectators
    gm: bool = False  # and co-GMs
    users: frozenset[int] = frozenset()
    room: bool = False  # a shared screen, where not all the players may read

    def __or__(self, other: "Audience") -> "Audience":
        players, users = self.players or other.players, self.users | other.users
        return Audience(players, self.gm or other.gm, users, (self.room or other.room) and not players)

    def __and__(self, other: "Audience") -> "Audience":
        """Those in both. Named users are taken to be players."""
        users = {user for user in self.users if other.players or user in other.users}
        users |= other.users if self.players else set()
        room = (self.room and (other.room or other.players)) or (other.room and self.players)
        return Audience(self.players and other.players, self.gm and other.gm, frozenset(users), room)

    def includes(self, user_id: int, is_gm: bool) -> bool:
        return (
            (self.gm if is_gm else self.players) or user_id in self.users or (self.room and user_id == ROOM)
        )

    @property
    def has_players(self) -> bool:
        """Anyone at all besides the GM."""
        return self.players or self.room or bool(self.users)

    def stored(self) -> dict[str, Any]:
        return {"players": self.players, "gm": self.gm, "users": sorted(self.users)} | (
            {"room": True} if self.room else {}
        )

    @classmethod
    def of(cls, lines: Iterable[StoredLine]) -> "Audience":
        """Everyone who may read at least one of these lines."""
        audience = cls()
        for line in lines:
            audience |= _audience_of(line)
        return audience


EVERYONE = Audience(players=True, gm=True)
GM = Audience(gm=True)
PLAYERS = Audience(players=True)  # for the vaguer wording of something that the GM reads in full


def only(*user_ids: int | None) -> Audience:
    return Audience(users=frozenset(user for user in user_ids if user), room=ROOM in user_ids)


@lru_cache(maxsize=4096)
def gm_and(*user_ids: int | None) -> Audience:
    return GM | only(*user_ids)


def stored_line(
    text: Text,
    to: Audience,
    dice: Iterable[tuple[int, int]] = (),
    tone: Tone = "",
    detail: bool = False,
    **brief: Text | None,
) -> StoredLine:
    texts = {"text": text} | {name: words for name, words in brief.items() if words is not None}
    translated = dict(zip(texts, all_in_every_language([*texts.values()]), strict=True))
    faces = [list(die) for die in dice]
    return {**translated, "to": to.stored(), "dice": faces, "tone": tone, "detail": detail}


class Line(NamedTuple):
    """A line as one viewer reads it."""

    text: str
    dice: list[list[int]]
    tone: str
    detail: bool
    link: str
    stub: bool  # it stands for lines that were taken back
    face: str  # the address of its speaker's
    gist: str
    subject: str
    moment: str


def addressed(lines: Iterable[StoredLine], home: str) -> list[tuple[Audience, Line]]:
    """`home` is the campaign's address."""
    language = get_language()
    return [
        (
            _audience_of(line),
            Line(
                pick(line["text"], language),
                line["dice"],
                line["tone"],
                line["detail"],
                f"{home}{line['link']}" if "link" in line else "",
                "stub" in line,
                f"{home}journal/faces/{line['face']}/" if "face" in line else "",
                pick(line["gist"], language) if "gist" in line else "",
                pick(line["subject"], language) if "subject" in line else "",
                line.get("moment", ""),
            ),
        )
        for line in lines
    ]


def _audience_of(line: StoredLine) -> Audience:
    to = line["to"]
    return _audience(to["players"], to["gm"], to.get("room", False), *to["users"])


@lru_cache(maxsize=1000)
def _audience(players: bool, gm: bool, room: bool, *users: int) -> Audience:
    return Audience(players, gm, frozenset(users), room)


def read_by(viewer: Viewer, lines: list[tuple[Audience, Line]]) -> list[Line]:
    user_id, is_gm = viewer.user.pk, viewer.is_gm
    return [line for audience, line in lines if audience.includes(user_id, is_gm)]
