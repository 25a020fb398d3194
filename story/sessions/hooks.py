"""What this subject adds to the registries of the apps below."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from campaigns.selectors import journal_filters, names
from campaigns.viewer import Viewer
from campaigns.words import in_every_language, phrase
from campaigns.writing import links, taps
from story.sessions.game import GAMES
from story.sessions.horror.game import HorrorSessions
from story.sessions.plan import scene_tap
from story.sessions.selectors import past_sessions, stretches
from story.sessions.zone.game import ZoneSessions
from world.search import subjects

# The entries that tell the story, beside talk and posts.
STORY = (
    *("sessions.end", "showing.show", "people.meet", "people.unmask", "people.reveal_tie", "people.fight"),
    *("clues.give", "clues.share", "clues.examine", "scenes.search"),
    *("scenes.open", "scenes.read_aloud", "scenes.take_exit"),
    *("travel.set_out", "travel.go_on", "map.discover", "encounters.play"),
    *("quests.accept", "quests.mark", "quests.pay"),
    *("combat.start", "combat.join", "combat.end_fight", "characters.confirm_death"),
)


def _recaps(viewer: Viewer) -> Iterator[subjects.Subject]:
    for each in past_sessions(viewer):
        address = viewer.address("session", each.number)
        numbered = in_every_language(phrase(_("Session %(number)s"), number=each.number))
        subject = subjects.about(str(each), address, each.pk, each.text)
        yield replace(subject, aliases=(each.title, *numbered.values()))


def register() -> None:
    GAMES.add(ZoneSessions(), HorrorSessions())
    subjects.SOURCES.add((_("Sessions"), _recaps))
    links.LINK_SOURCES.add(subjects.names_in(_recaps), order=1)
    names.NAMED.add(names.Naming("story.session", ("title",)))
    names.LINKING.add("story.session")
    journal_filters.STRETCHES.add(stretches)
    taps.LINK_TAPS.add(scene_tap)
    journal_filters.STORY_KINDS.add(*STORY)
    journal_filters.STORY_IF_HEARD.add("people.write", "people.place")
