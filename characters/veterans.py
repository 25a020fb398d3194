"""A veteran has a past: it was imported, brought from another campaign, or played.

Creation's steps would roll its money and rebuild its skills, so as a draft it is corrected on its sheet.
It is told from a beginner by having no row of progress through those steps.
"""

from typing import Any

from campaigns.models import Tracked
from characters.figure import Figure
from characters.game import GAMES, CharactersGame
from characters.models import Status


def _game(figure: Figure) -> CharactersGame[Any]:
    return GAMES[figure.character.campaign.system]


def progress_of(figure: Figure) -> Tracked | None:
    return getattr(figure.character, _game(figure).progress, None)


def is_veteran(figure: Figure) -> bool:
    return progress_of(figure) is None or _game(figure).skipped_the_steps(figure)


def is_in_creation(figure: Figure) -> bool:
    return figure.character.status == Status.DRAFT and not is_veteran(figure)


def is_being_corrected(figure: Figure) -> bool:
    return figure.character.status == Status.DRAFT and is_veteran(figure)


def close_creation(figure: Figure) -> None:
    """For one who was handed in, and so was whole and new unless something has happened since."""
    progress = progress_of(figure)
    if progress and (is_veteran(figure) or _game(figure).has_played(figure)):
        progress.delete()
