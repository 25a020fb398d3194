"""What waits for a person, in all their campaigns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from campaigns.models import Campaign, User
from campaigns.registry import Registry
from campaigns.selectors.approvals import requests_for
from campaigns.selectors.journal_filters import bookmark_of, counted, unread_for
from campaigns.viewer import Viewer


@dataclass(frozen=True)
class Waiting:
    icon: str
    text: str
    route: str = "table"  # the campaign's page that deals with it


SOURCES = Registry[Callable[[Viewer], Iterator[Waiting]]]()


def _in_the_journal(viewer: Viewer) -> Iterator[Waiting]:
    if viewer.is_gm and (count := requests_for(viewer).count()):
        text = ngettext_lazy("%(count)s action to approve", "%(count)s actions to approve", count)
        yield Waiting("hand-raised", text % {"count": count})
    if unread := counted(unread_for(viewer, bookmark_of(viewer))):
        yield Waiting("book-open", _("Unread: %(count)s") % {"count": unread}, "journal")


def waiting_in(viewer: Viewer) -> Iterator[Waiting]:
    return (thing for source in (*SOURCES, _in_the_journal) for thing in source(viewer))


def viewers_of(user: User) -> list[Viewer]:
    """The person in each of their campaigns."""
    seats = user.memberships.filter(campaign__deleted=None)
    members = seats.select_related("campaign__house_rules", "campaign__clock").order_by("pk")
    return [Viewer(user, member.campaign, member.role) for member in members]


def waiting_for(user: User) -> list[tuple[Campaign, Waiting, str]]:
    """Each with its address."""
    return [
        (viewer.campaign, thing, viewer.address(thing.route))
        for viewer in viewers_of(user)
        for thing in waiting_in(viewer)
    ]
