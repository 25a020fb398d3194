"""What this subject adds to the registries of the apps below."""

from campaigns.engine import follow_ups
from campaigns.pictures.selectors import KNOWN_PICTURES
from campaigns.selectors import waiting
from campaigns.voices import SPEAKERS
from campaigns.writing.taps import LINK_TAPS
from story.showing import actions, selectors
from story.showing.kinds import KINDS
from story.showing.things import Items, Notes, People, Pictures
from story.showing.voices import PeopleSpeak


def register() -> None:
    KINDS.add(Notes(), People(), Pictures(), Items(), order=-1)
    KNOWN_PICTURES.add(selectors.known_pictures, order=1)  # last, since it asks the journal
    LINK_TAPS.add(selectors.tap_to_show)
    SPEAKERS.add(PeopleSpeak(), order=-1)
    follow_ups.WATCHERS.add(actions.watch_screens)
    waiting.SOURCES.add(selectors.waiting)
