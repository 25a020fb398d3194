"""Decisions that the rules leave to the GM, offered as buttons."""

from dataclasses import dataclass

from campaigns.games import game_modules
from campaigns.selectors.journal import EntryView
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.figure import Figure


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


def at_the_table(viewer: Viewer, present: list[Figure], last_roll: EntryView | None) -> list[Prompt]:
    """A game that has any keeps them in a `prompts` module of its own."""
    game = game_modules("characters", "prompts").get(viewer.campaign.system) if viewer.is_gm else None
    return game.at_the_table(viewer, present, last_roll and last_roll.id) if game else []
