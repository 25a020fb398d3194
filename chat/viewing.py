"""What a view does for a page, done for a chat: finding the viewer, and reading from the memory."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404
from django.utils import translation

from campaigns.memory import reading
from campaigns.models import Membership
from campaigns.models.at_hand import serving
from campaigns.viewer import Viewer, viewer_for


@contextmanager
def viewing_as(seat: Membership, language: str) -> Iterator[Viewer]:
    """Http404 once they have left, their account is off, or the campaign is in the bin."""
    if not seat.user.is_active:
        raise Http404
    viewer = viewer_for(seat.user, seat.campaign.slug)
    with translation.override(language), reading(viewer.mirror), serving(viewer.campaign.pk):
        yield viewer
