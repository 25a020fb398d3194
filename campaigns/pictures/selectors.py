"""Which pictures a viewer may see, and their addresses."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html

from campaigns.memory import remembered_as_is
from campaigns.registry import Registry
from campaigns.viewer import Viewer

# Each gives the pictures of the things that a viewer knows. No other picture is served to them.
KNOWN_PICTURES = Registry[Callable[[Viewer], Iterable[str]]]()

SILHOUETTES = (
    "person",
    "beast",
    "monster",
    "plant",
    "machine",
    "aircraft",
    "item",
    "place",
    "clue",
    "campaign",
)


@remembered_as_is
def _known(viewer: Viewer, position: int) -> frozenset[str]:
    return frozenset(list(KNOWN_PICTURES)[position](viewer))


def knows(viewer: Viewer, name: str) -> bool:
    known = (_known(viewer, position) for position, _source in enumerate(KNOWN_PICTURES))
    return name == viewer.campaign.picture or any(name in names for names in known)


@lru_cache(4096)
def picture_url(slug: str, name: str, full: bool = False) -> str:
    """Empty for no picture."""
    return name and reverse("picture" if full else "small-picture", args=[slug, name])


@lru_cache(8192)
def face_url(slug: str, name: str, kind: str = "person", full: bool = False) -> str:
    """With no picture, the silhouette of its kind."""
    return picture_url(slug, name, full) or static(f"faces/{kind if kind in SILHOUETTES else 'person'}.svg")


@lru_cache(8192)
def face(slug: str, name: str, kind: str = "person", size: str = "") -> str:
    """It stands beside a name, and so has no words. `size` is "tiny", "", "large" or "full"."""
    classes = " ".join(filter(None, ["face", f"of-{kind}", size, "" if name else "blank"]))
    address = face_url(slug, name, kind, size == "full")
    return format_html('<img class="{}" src="{}" alt="" loading="lazy">', classes, address)


@lru_cache(4096)
def thumbnail(slug: str, name: str, label: str, size: str = "") -> str:
    """A button that opens the picture of a thing."""
    markup = '<button type="button" class="thumbnail" hx-get="{}" aria-label="{}">{}</button>'
    return format_html(markup, reverse("enlarged", args=[slug, name]), label, face(slug, name, "item", size))
