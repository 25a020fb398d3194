"""What this subject adds to the registries of the apps below."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.pictures.selectors import KNOWN_PICTURES
from campaigns.selectors import names
from campaigns.writing.links import LINK_SOURCES
from scenes.preparing.contents import PARTS
from scenes.preparing.tools import TOOLS
from scenes.searching.actions import SOUGHT
from scenes.sight.loading import MARKS
from scenes.table.offers import AT_A_SPOT, FOR_THE_ACTOR, WITH_NO_GRID
from story.clues import finding, spots, subjects
from story.clues.models import ClueSpot
from story.showing.kinds import KINDS
from world.search.subjects import SOURCES, names_in


def register() -> None:
    MARKS.add(spots.marks_of)
    AT_A_SPOT.add(spots.at_a_spot)
    FOR_THE_ACTOR.add(spots.for_the_actor)
    WITH_NO_GRID.add(spots.for_the_actor)
    SOUGHT.add(finding.sought)
    TOOLS.add(spots.TOOL)
    PARTS.add(ClueSpot)

    KINDS.add(subjects.Clues())
    KNOWN_PICTURES.add(subjects.pictures)
    SOURCES.add((_("Clues"), subjects.clues), (pgettext_lazy("clues", "Board"), subjects.on_the_board))
    LINK_SOURCES.add(names_in(subjects.clues))
    names.NAMED.add(names.Naming("story.clue"))
    names.LINKING.add("story.clue")
