"""The pictures of the characters that a viewer knows."""

from campaigns.viewer import Viewer
from characters.portraits.faces import portrait_of
from characters.selectors import known_to


def of_characters(viewer: Viewer) -> list[str]:
    return [portrait_of(character) for character in known_to(viewer)]
