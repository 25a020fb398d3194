"""What a game must supply for the end of a session."""

from abc import abstractmethod
from typing import Any

from django import forms

from campaigns.engine import Intent
from campaigns.games import GamePart, Games
from campaigns.words import Text


class SessionsGame(GamePart):
    @property
    @abstractmethod
    def award_title(self) -> Text: ...

    @abstractmethod
    def award_fields(self) -> dict[str, forms.Field]:
        """One of them is `amount`. While that is empty, nothing is given."""

    @abstractmethod
    def award(self, intent: Intent, character_ids: list[str], answers: dict[str, Any]) -> None:
        """Through the game's own action, so that it is undone apart from the session's end."""


GAMES = Games[SessionsGame]()
