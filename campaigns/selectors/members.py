"""Who is in a campaign, and which invitations still let people in."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.utils import timezone

from campaigns.memory import remembered
from campaigns.models import Invitation, Membership, Role
from campaigns.models.invitations import MANAGES
from campaigns.viewer import GM_ROLES, Viewer
from rules.text import fold


@remembered
def member_names(viewer: Viewer) -> dict[int, str]:
    """By user id, in the order in which they joined."""
    members = viewer.campaign.memberships.select_related("user").order_by("pk")
    return {member.user_id: str(member.user) for member in members}


def members_for(viewer: Viewer) -> list[Membership]:
    members = viewer.campaign.memberships.select_related("user")
    return sorted(members, key=lambda member: (Role.values.index(member.role), fold(str(member.user))))


def gm_ids(viewer: Viewer) -> set[int]:
    return set(viewer.campaign.memberships.filter(role__in=GM_ROLES).values_list("user_id", flat=True))


def managed_member(viewer: Viewer, user_id: int) -> Membership:
    """A member whom this viewer may remove or give another role."""
    # Not filter(user_id=...): on SQLite, an absurdly large id in the address would overflow.
    for member in members_for(viewer):
        if member.user_id == user_id and member.role in MANAGES[viewer.role]:
            return member
    raise Http404


def live_invitations() -> QuerySet[Invitation]:
    """Not expired, not revoked, and made by someone who could still make them."""
    entitled = Q()
    for role, given in MANAGES.items():
        if given:
            creator = Membership.objects.filter(
                campaign=OuterRef("campaign"), user=OuterRef("creator"), user__is_active=True, role=role
            )
            entitled |= Q(Exists(creator), role__in=given)
    return Invitation.objects.filter(
        entitled, revoked=False, campaign__deleted=None, expires__gt=timezone.now()
    )


def invitations_for(viewer: Viewer) -> QuerySet[Invitation]:
    """Seeing a link is as good as making one, so a co-GM does not see those for co-GMs."""
    visible = live_invitations().filter(campaign=viewer.campaign, role__in=MANAGES[viewer.role])
    return visible.select_related("creator", "stand_in").order_by("-pk")
