"""Speaking as someone: a character, or a person of the story. The apps above say who there is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Audience, Refusal
from campaigns.registry import Registry
from campaigns.viewer import Viewer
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


def face_of(viewer: Viewer, speaker_id: str) -> tuple[str, str] | None:
    return next(filter(None, (speakers.face(viewer, speaker_id) for speakers in SPEAKERS)), None)
