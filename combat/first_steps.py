"""What a new campaign's GM has done so far. Nothing is stored: each step is read off the campaign."""

from dataclasses import dataclass

from campaigns.viewer import Viewer
from characters.ready.selectors import ready_cards
from combat.models import Fight


@dataclass(frozen=True)
class FirstSteps:
    invited: bool
    joined: bool
    approved: bool
    offers_characters: bool


def first_steps(viewer: Viewer, *, has_party: bool, long_journal: bool) -> FirstSteps | None:
    """None once there is a party and play is under way: a fight, or a full page of the journal."""
    campaign = viewer.campaign
    if has_party and (long_journal or Fight.objects.filter(campaign=campaign).exists()):
        return None
    joined = campaign.memberships.exclude(user=viewer.user).exists()
    return FirstSteps(
        invited=joined or campaign.invitations.exists(),
        joined=joined,
        approved=has_party,
        offers_characters=any(not card.hidden for card in ready_cards(viewer)),
    )
