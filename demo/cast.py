"""The demo's accounts, and their seats at one campaign."""

from dataclasses import dataclass

from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import Membership, Role, User
from campaigns.viewer import viewer_for
from rules.dice import Faces

ACCOUNTS = ("gm", "player1", "player2", "outsider", "admin")


@dataclass(frozen=True)
class Cast:
    gm: Intent
    player1: Intent
    player2: Intent


def seat(users: dict[str, User], *, name: str, system: str, slug: str) -> Cast:
    campaign = found_campaign(gm=users["gm"], name=name, system=system, slug=slug)
    for player in ("player1", "player2"):
        Membership.objects.create(campaign=campaign, user=users[player], role=Role.PLAYER)
    return Cast(*(Intent(viewer_for(users[account], slug)) for account in ("gm", "player1", "player2")))


def rolling(intent: Intent, *faces: int) -> Intent:
    return Intent(intent.viewer, dice=Faces(*faces))
