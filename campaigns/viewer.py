"""Who is looking. Every selector and every action starts from one of these."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.http import Http404

from campaigns.database import sql
from campaigns.memory import edition, remembered_for_all, rows_of
from campaigns.memory.answers import unnoted
from campaigns.memory.mirror import mirror_at, reading
from campaigns.models import Campaign, Clock, HouseRules, Role, User
from campaigns.models.mirror import Mirror
from campaigns.models.tracked import recording
from campaigns.pages.addresses import url
from rules.games import GAMES

ROOM = 0  # the id of whoever watches a shared screen; no account has it
GM_ROLES = (Role.GM, Role.CO_GM)
_SEAT = f"""
    SELECT m.role, r.stamp, {edition.CURRENT}, c.id, c.name, c.slug, c.system, c.picture
    FROM campaigns_campaign c
    JOIN campaigns_membership m ON m.campaign_id = c.id JOIN campaigns_revision r ON r.campaign_id = c.id
    WHERE m.user_id = %s AND c.slug = %s AND c.deleted IS NULL
"""


def settings_in(campaign: Campaign) -> Any:
    """Its rule settings, as its game's own dataclass."""
    return GAMES[campaign.system].settings(campaign.house_rules.values)


@remembered_for_all
def rules_in(campaign_id: int) -> tuple[str, Any]:
    """Its game and its settings, for work that is done once for all viewers."""
    system = unnoted(
        Campaign._base_manager.filter(pk=campaign_id).values_list("system", flat=True).get
    )  # it never changes
    [house_rules] = rows_of(HouseRules, campaign_id=campaign_id).all()
    return system, GAMES[system].settings(house_rules.values)


@dataclass(frozen=True)
class Viewer:
    user: User
    campaign: Campaign
    role: str
    watcher: User | None = None  # the GM who is viewing the campaign as this member
    mirror: Mirror | None = field(default=None, compare=False, repr=False)  # as of when they were looked up

    @cached_property
    def is_gm(self) -> bool:
        return self.role in GM_ROLES

    @cached_property
    def plays(self) -> bool:
        return self.role != Role.SPECTATOR

    @property
    def awaits_turns(self) -> bool:
        return self.role == Role.PLAYER and self.watcher is None

    @cached_property
    def settings(self) -> Any:
        return settings_in(self.campaign)

    def address(self, route: str, *arguments: str | int) -> str:
        """Of a page of this campaign."""
        return url(route, self.campaign.slug, *arguments)

    def require_player(self) -> None:
        if not self.plays:
            raise Http404

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Http404


def viewer_for(user: User, slug: str) -> Viewer:
    """To an outsider, a campaign looks the same as one that does not exist."""
    seats = sql.run(_SEAT, user.pk, slug)
    if not seats:
        raise Http404
    role, stamp, site, *columns = seats[0]
    campaign = Campaign.from_db(
        DEFAULT_DB_ALIAS, ("id", "name", "slug", "system", "picture", "deleted"), [*columns, None]
    )
    recorder = recording.get()
    mirror = recorder.mirror if recorder else mirror_at(campaign.pk, (stamp, site))
    with reading(mirror):
        [campaign.clock] = rows_of(Clock, campaign_id=campaign.pk).all()
        [campaign.house_rules] = rows_of(HouseRules, campaign_id=campaign.pk).all()
    return Viewer(user, campaign, role, mirror=mirror)
