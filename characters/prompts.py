"""Decisions that the rules leave to the GM, offered as buttons."""

from dataclasses import dataclass

from campaigns.words import Text


@dataclass(frozen=True)
class Answer:
    label: Text
    url: str
    opens_dialog: bool = False


@dataclass(frozen=True)
class Prompt:
    key: str
    text: Text
    answers: list[Answer]
    urgent: bool = True  # otherwise the GM may just ignore it
