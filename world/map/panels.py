"""The list beside the map as HTML. Its places are many and seldom change, so they are drawn apart."""

import gzip
from hashlib import sha256
from typing import NamedTuple

from django.middleware.gzip import GZipMiddleware
from django.template.loader import render_to_string
from django.utils.text import compress_string
from markupsafe import Markup

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from world.map import selectors

MOST_IN_THE_PAGE = 100  # more places than this are fetched by the page, and again only when they change


class Places(NamedTuple):
    number: int
    version: str
    gzipped: bytes

    @property
    def html(self) -> Markup:
        return Markup(gzip.decompress(self.gzipped).decode())

    @property
    def are_apart(self) -> bool:
        return self.number > MOST_IN_THE_PAGE


def _drawn(viewer: Viewer, template: str, **context: object) -> str:
    return render_to_string(template, {"viewer": viewer, "slug": viewer.campaign.slug, **context})


@remembered_as_is
def places(viewer: Viewer) -> Places:
    rows = selectors.place_rows(viewer)
    html = _drawn(viewer, "map/places.html", rows=rows).encode()
    gzipped = compress_string(html, max_random_bytes=GZipMiddleware.max_random_bytes)
    return Places(len(rows), sha256(html).hexdigest()[:16], gzipped)


@remembered_as_is
def features(viewer: Viewer) -> Markup:
    return Markup(_drawn(viewer, "map/features.html", places=places(viewer), **selectors.features(viewer)))
