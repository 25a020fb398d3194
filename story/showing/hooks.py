"""What this subject adds to the registries of the apps below."""

from story.showing.kinds import KINDS
from story.showing.things import Notes


def register() -> None:
    KINDS.add(Notes(), order=-1)
