"""What a game must supply for a campaign to be founded in it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.games import GamePart, Games
from campaigns.rulebook import AT_THE_TABLE, Rule, Topic
from campaigns.words import Text


@dataclass(frozen=True)
class Title:
    title: Text
    about: Text


class CampaignsGame(GamePart):
    @property
    @abstractmethod
    def title(self) -> Text: ...

    @property
    @abstractmethod
    def blurb(self) -> Text:
        """A line for whoever chooses a game."""

    @property
    @abstractmethod
    def topics(self) -> Sequence[Topic]:
        """Of the rules page."""

    @property
    @abstractmethod
    def calculators(self) -> Mapping[str, Title]:
        """By each calculator's name."""


GAMES = Games[CampaignsGame]()


def topics(system: str) -> tuple[Topic, ...]:
    return (*GAMES[system].topics, AT_THE_TABLE)


def adjustable_rules(system: str) -> dict[str, Rule]:
    return {rule.key: rule for topic in topics(system) for rule in topic.rules if rule.options}
