"""Changing who is in a campaign. These writes take its lock and tell the journal, but are outside undo."""

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Intent, Refusal, search_index
from campaigns.engine.lock import next_revision
from campaigns.engine.perform import Done
from campaigns.models import Entry, Role, User
from campaigns.models.invitations import MANAGES
from campaigns.selectors.members import invitations_for, live_invitations, managed_member
from campaigns.updates import live, relay
from campaigns.viewer import Viewer, viewer_for
from campaigns.words import Text, phrase

GM_CANNOT_LEAVE = _("A campaign needs a GM. Hand it to another member first, then leave.")


def lock(viewer: Viewer) -> tuple[Viewer, int]:
    """Wait for the campaign's lock. Returns the viewer as they are by then, and the revision."""
    number = next_revision(viewer.campaign)
    return viewer_for(viewer.user, viewer.campaign.slug), number


def announce(viewer: Viewer, number: int, kind: str, text: Text, *affected: User) -> Done[None]:
    """Tell everyone, and make the `affected` users' browsers reconnect with the access that they now have."""
    campaign = viewer.campaign
    # For good: otherwise promoting someone again would revive the links that they made before.
    campaign.invitations.filter(revoked=False).exclude(pk__in=live_invitations()).update(revoked=True)
    entry = Entry(campaign=campaign, number=number, kind=kind, actor=viewer.user)
    act = Act(Intent(viewer), viewer, entry)
    act.say(text)
    entry.lines = act.lines
    entry.for_players = entry.for_gm = entry.noticed = True
    entry.save(force_insert=True)
    search_index.index(entry)
    for user in affected:
        relay.end_streams(user.pk)
    notice = live.Notice(campaign.pk, entry.pk, frozenset({"journal", "members"}))
    relay.notify(notice, players=True, gm=True)
    return Done(entry, None)


@transaction.atomic
def change_role(viewer: Viewer, *, user_id: int, role: str) -> Done[None]:
    viewer, number = lock(viewer)
    member = managed_member(viewer, user_id)
    if role not in MANAGES[viewer.role]:
        raise Http404
    if role == member.role:
        raise Refusal(_("They already have that role."), "role")
    text = phrase(
        _("%(name)s: %(old)s → %(new)s"), name=member.user, old=Role(member.role).label, new=Role(role).label
    )
    member.role = role
    member.save()
    return announce(viewer, number, "campaigns.change_role", text, member.user)


@transaction.atomic
def remove_member(viewer: Viewer, *, user_id: int, revoke_invitations: bool) -> Done[None]:
    viewer, number = lock(viewer)
    member = managed_member(viewer, user_id)
    member.delete()
    if revoke_invitations:
        invitations_for(viewer).update(revoked=True)
    text = phrase(_("%(name)s is no longer in the campaign"), name=member.user)
    return announce(viewer, number, "campaigns.remove_member", text, member.user)


@transaction.atomic
def leave(viewer: Viewer) -> Done[None]:
    viewer, number = lock(viewer)
    if viewer.role == Role.GM:
        raise Refusal(GM_CANNOT_LEAVE)
    viewer.campaign.memberships.filter(user=viewer.user).delete()
    text = phrase(_("%(name)s leaves the campaign"), name=viewer.user)
    return announce(viewer, number, "campaigns.leave", text, viewer.user)


@transaction.atomic
def hand_over(viewer: Viewer, *, user_id: int) -> Done[None]:
    viewer, number = lock(viewer)
    if viewer.role != Role.GM:
        raise Http404
    heir = managed_member(viewer, user_id)
    if not heir.user.is_active:
        raise Refusal(_("That account is switched off, so it cannot run a campaign."))
    viewer.campaign.memberships.filter(user=viewer.user).update(role=Role.CO_GM)
    heir.role = Role.GM
    heir.save()
    text = phrase(_("The campaign changes hands: %(old)s → %(new)s"), old=viewer.user, new=heir.user)
    return announce(viewer, number, "campaigns.hand_over", text, viewer.user, heir.user)


@transaction.atomic
def rename(viewer: Viewer, *, name: str) -> Done[None]:
    """The address stays, so that bookmarks go on working."""
    viewer, number = lock(viewer)
    viewer.require_gm()
    viewer.campaign.name = name
    viewer.campaign.save(update_fields=["name"])
    text = phrase(_("The campaign is now called “%(name)s”"), name=name)
    return announce(viewer, number, "campaigns.rename", text)
