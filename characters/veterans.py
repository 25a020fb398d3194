"""A veteran has a past: it was imported, brought from another campaign, or played.

Creation's steps would roll its money and rebuild its skills, so as a draft it is corrected on its sheet.
It is told from a beginner by having no row of progress through those steps.
"""

from typing import Any, Protocol, cast

from campaigns.games import game_module
from campaigns.models import Tracked
from characters.figure import Figure
from characters.models import Status


class Drafts(Protocol):
    """The module `characters.<game>.drafts`."""

    PROGRESS: str  # the character's row whose `reached` is the furthest step that is open

    def skipped_the_steps(self, figure: Any) -> bool:
        """A stored import may have a row of progress, but none of the rolls that go with it."""

    def has_played(self, figure: Any) -> bool: ...


def _drafts(figure: Figure) -> Drafts:
    return cast(Drafts, game_module("characters", figure.character.campaign.system, "drafts"))


def progress_of(figure: Figure) -> Tracked | None:
    return getattr(figure.character, _drafts(figure).PROGRESS, None)


def is_veteran(figure: Figure) -> bool:
    return progress_of(figure) is None or _drafts(figure).skipped_the_steps(figure)


def is_in_creation(figure: Figure) -> bool:
    return figure.character.status == Status.DRAFT and not is_veteran(figure)


def is_being_corrected(figure: Figure) -> bool:
    return figure.character.status == Status.DRAFT and is_veteran(figure)


def close_creation(figure: Figure) -> None:
    """For one who was handed in, and so was whole and new unless something has happened since."""
    progress = progress_of(figure)
    if progress and (is_veteran(figure) or _drafts(figure).has_played(figure)):
        progress.delete()
