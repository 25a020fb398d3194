"""What a new campaign may start with. Adventures sit above this app, and install their own answers."""

from collections.abc import Sequence
from typing import Protocol

from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text


class Opening(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def name(self) -> Text: ...

    @property
    def blurb(self) -> Text: ...


class Openings:
    def offered(self, game: str) -> Sequence[Opening]:
        return []

    def begin(self, gm: Viewer, key: str) -> None:
        raise NotImplementedError


OPENINGS = Registry(Openings())
