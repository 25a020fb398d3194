"""Looking at a campaign through other eyes: a player's, for the GM, or the room's, for a shared screen."""

from enum import Enum, auto

from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns.models import Membership, Role, User
from campaigns.viewer import GM_ROLES, ROOM, Viewer


class Eyes(Enum):
    CHOSEN = auto()  # one's own, unless a GM has chosen a player's
    OWN = auto()
    PUBLIC = auto()  # a spectator's, whoever is logged in


def session_key(viewer: Viewer) -> str:
    """Where a GM's session keeps the membership that they are viewing this campaign as."""
    return f"view_as.{viewer.campaign.pk}"


def viewable(viewer: Viewer) -> QuerySet[Membership]:
    members = viewer.campaign.memberships.exclude(role__in=GM_ROLES)
    return members.select_related("user").order_by("role", "pk")


def room_of(viewer: Viewer) -> Viewer:
    """It knows what everyone knows, and owns nothing: an id of None would match every row with no owner."""
    return Viewer(User(pk=ROOM), viewer.campaign, Role.SPECTATOR)


def seen_with(eyes: Eyes, request: HttpRequest, viewer: Viewer) -> Viewer:
    if eyes is Eyes.PUBLIC:
        return room_of(viewer)
    chosen = request.session.get(session_key(viewer)) if eyes is Eyes.CHOSEN and viewer.is_gm else None
    member = viewable(viewer).filter(pk=chosen).first() if chosen else None
    return Viewer(member.user, viewer.campaign, member.role, watcher=viewer.user) if member else viewer
