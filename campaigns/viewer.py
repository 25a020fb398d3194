"""Who is looking. Every selector and every action starts from one of these."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import Http404

from campaigns.models import Campaign, Membership, Role, User
from rules.games import GAMES

GM_ROLES = (Role.GM, Role.CO_GM)


@dataclass(frozen=True)
class Viewer:
    user: User
    campaign: Campaign
    role: str
    watcher: User | None = None  # the GM who is viewing the campaign as this member

    @property
    def is_gm(self) -> bool:
        return self.role in GM_ROLES

    @property
    def plays(self) -> bool:
        return self.role != Role.SPECTATOR

    @property
    def awaits_turns(self) -> bool:
        return self.role == Role.PLAYER and self.watcher is None

    @cached_property
    def settings(self) -> Any:
        """The campaign's rule settings, as its game's own dataclass."""
        return GAMES[self.campaign.system].settings(self.campaign.house_rules.values)

    def require_player(self) -> None:
        if not self.plays:
            raise Http404

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Http404


def viewer_for(user: User, slug: str) -> Viewer:
    """To an outsider, a campaign looks the same as one that does not exist."""
    membership = (
        Membership.objects.select_related("campaign__house_rules", "campaign__clock")
        .filter(user=user, campaign__slug=slug, campaign__deleted=None)
        .first()
    )
    if membership is None:
        raise Http404
    return Viewer(user, membership.campaign, membership.role)
