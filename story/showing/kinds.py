"""What can be shown. Each subject adds a `Showable` for its own things."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from django.http import Http404

from campaigns.engine import Act, Audience
from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text


@dataclass(frozen=True)
class Card:
    """A thing as it fills one viewer's screen."""

    title: Text
    html: str = ""  # rendered Markdown; any other string is escaped
    picture: str = ""  # an address
    caption: Text = ""
    link: str = ""  # the address of its own page


class Showable(ABC):
    kind: str  # stored, so it never changes
    title: Text  # of its group among the things to show
    icon: str

    @abstractmethod
    def reveal(self, act: Act, key: str, to: Audience) -> Text:
        """Let these readers know the thing, and return its name as they know it. Http404 if there is none."""

    @abstractmethod
    def card(self, viewer: Viewer, key: str) -> Card | None:
        """None once it is gone, or hidden again. The viewer may be the room."""

    def kept(self, act: Act, key: str) -> tuple[str, str]:
        """The key that `card` will be given, and a picture that `reveal` does not make known by itself."""
        return key, ""

    def offered(self, viewer: Viewer) -> Iterable[tuple[str, str]]:
        """The keys and names that the GM is offered: in the list at the table, and beside `[[links]]`."""
        return ()


KINDS = Registry[Showable]()


def kind_named(kind: str) -> Showable:
    for showable in KINDS:
        if showable.kind == kind:
            return showable
    raise Http404
