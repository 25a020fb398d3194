"""Making, revoking and accepting invitations."""

from datetime import timedelta

from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.accounts.stand_ins import take_over
from campaigns.actions.accounts import sign_up
from campaigns.actions.members import announce, lock
from campaigns.engine import Refusal
from campaigns.engine.lock import next_revision
from campaigns.models import Invitation, Role, User
from campaigns.models.invitations import MANAGES
from campaigns.selectors.members import live_invitations
from campaigns.viewer import Viewer, viewer_for
from campaigns.words import phrase

NO_LONGER_VALID = _("This invitation has expired or been revoked")


@transaction.atomic
def invite(viewer: Viewer, *, role: str, lifetime: timedelta, stand_in: User | None = None) -> Invitation:
    viewer, _number = lock(viewer)
    if role not in MANAGES[viewer.role]:
        raise Http404
    return viewer.campaign.invitations.create(
        creator=viewer.user, role=role, expires=timezone.now() + lifetime, stand_in=stand_in
    )


@transaction.atomic
def revoke(viewer: Viewer, *, invitation_id: int) -> None:
    viewer, _number = lock(viewer)
    invitations = viewer.campaign.invitations.filter(role__in=MANAGES[viewer.role])
    invitation = get_object_or_404(invitations, pk=invitation_id)
    invitation.revoked = True
    invitation.save()


@transaction.atomic
def accept(invitation: Invitation, *, user: User) -> None:
    """Join, creating the account too if `user` is unsaved. A member keeps the role that they have."""
    campaign = invitation.campaign
    number = next_revision(campaign)
    if not live_invitations().filter(pk=invitation.pk).exists():
        raise Refusal(NO_LONGER_VALID)
    if user.pk is None:
        sign_up(user)
    member, is_new = campaign.memberships.get_or_create(user=user, defaults={"role": invitation.role})
    if former := invitation.stand_in:
        if member.role == Role.GM:
            raise Refusal(_("This link is for a player to open. Send it to them."))
        take_over(campaign, former, user)
        text = phrase(_("Back in the campaign: %(former)s → %(name)s"), former=former, name=user)
    elif is_new:
        text = phrase(_("%(name)s joins the campaign (%(role)s)"), name=user, role=Role(member.role).label)
    else:
        return
    announce(viewer_for(user, campaign.slug), number, "campaigns.join", text, user)
