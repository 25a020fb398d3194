"""Speaking as someone: a character, or a person of the story. The apps above say who there is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, PLAYERS, Act, Audience, Refusal, only
from campaigns.registry import Registry
from campaigns.selectors.members import members_for
from campaigns.viewer import GM_ROLES, ROOM, Viewer
from campaigns.words import Text


class Voice(NamedTuple):
    """One choice of the switch."""

    id: str
    name: str
    picture: str
    silhouette: str = "person"
    known: bool = True  # to the players
    instead_of: str = ""  # another voice of the same someone


class Speaker(NamedTuple):
    name: Text
    named_to: Audience  # the rest hear "Someone"


class Speakers(ABC):
    @abstractmethod
    def voices(self, viewer: Viewer) -> Iterable[Voice]:
        """The table asks on every refresh, so read only rows that seldom change."""

    @abstractmethod
    def speak(self, act: Act, speaker_id: str, to: Audience) -> Speaker | None:
        """None unless the author may speak as this one."""

    @abstractmethod
    def face(self, viewer: Viewer, speaker_id: str) -> tuple[str, str] | None:
        """The picture and the silhouette, if the viewer knows the speaker."""


SPEAKERS = Registry[Speakers]()


def voices_for(viewer: Viewer) -> list[Voice]:
    voices = [voice for speakers in SPEAKERS for voice in speakers.voices(viewer)]
    doubles = {voice.instead_of for voice in voices}
    return [voice for voice in voices if voice.id not in doubles]


def speaker_in(act: Act, speaker_id: str, to: Audience) -> Speaker:
    for speakers in SPEAKERS:
        if speaker := speakers.speak(act, speaker_id, to):
            return speaker
    raise Refusal(_("You can no longer speak as this character."), "speaker_id")


def name_speaker(act: Act, speaker_id: str, hearers: Audience) -> None:
    """The line before their words. Whoever hears them without knowing the speaker reads "Someone"."""
    name, knowing = speaker_in(act, speaker_id, hearers)
    if hearers.players and (knowing.players or not knowing.has_players):
        named, unnamed = knowing, Audience() if knowing.players else PLAYERS
    else:
        seats = [(ROOM, False), *((each.user_id, each.role in GM_ROLES) for each in members_for(act.viewer))]
        present = [seat for seat in seats if hearers.includes(*seat)]
        named = (GM & hearers) | only(*(user for user, is_gm in present if knowing.includes(user, is_gm)))
        unnamed = only(*(user for user, is_gm in present if not knowing.includes(user, is_gm)))
    act.say(name, named, tone="speaker", face=speaker_id)
    act.say(_("Someone"), unnamed, tone="speaker")


def face_of(viewer: Viewer, speaker_id: str) -> tuple[str, str] | None:
    return next(filter(None, (speakers.face(viewer, speaker_id) for speakers in SPEAKERS)), None)
