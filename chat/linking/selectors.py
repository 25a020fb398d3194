"""How the bot is set up, and what is linked."""

import hashlib
from dataclasses import dataclass, field
from functools import cache

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404

from campaigns.database.sql import Blank, Statement
from campaigns.memory import remembered_as_is, remembered_for_all
from campaigns.models import Campaign, Membership, User
from campaigns.viewer import Viewer
from chat.linking.codes import times_used
from chat.models import DISCORD, Account, Bot, Channel


@dataclass(frozen=True)
class Setup:
    token: str = field(repr=False)
    proxy: str = field(repr=False)
    username: str = field(compare=False)  # empty until Telegram has accepted this token

    @property
    def number(self) -> str:
        return _number_of(self.token)


def _number_of(token: str) -> str:
    """It outlasts a new token for the same bot. Hashed, since a mistyped token could be all secret."""
    return hashlib.sha256(token.partition(":")[0].encode()).hexdigest()[:20]


def setup() -> Setup:
    columns = Bot.objects.values_list("token", "proxy", "number", "username").first()
    token, proxy, number, username = columns or ("",) * 4
    token = settings.TELEGRAM_TOKEN or token
    return Setup(token, proxy, username if number == _number_of(token) else "")


def webhooks() -> QuerySet[Channel]:
    return Channel.objects.filter(chat__startswith=DISCORD)


@cache
def _links_of_seats() -> Statement:
    channels = Channel.objects.filter(seat=OuterRef("pk"))
    links = (
        Exists(channels.filter(chat__startswith=DISCORD)),
        Exists(channels),
        Exists(Account.objects.filter(user=OuterRef("user"))),
    )
    return Statement(Membership.objects.filter(campaign_id=Blank("campaign")).values_list(*links))


@remembered_for_all
def is_linked(campaign_id: int) -> bool:
    """Whether any chat may want to hear of this campaign."""
    seats = _links_of_seats()(campaign=campaign_id)
    return any(hook for hook, *_others in seats) or (any(map(any, seats)) and bool(setup().token))


def channels_of(campaign: Campaign) -> QuerySet[Channel]:
    return Channel.objects.filter(seat__campaign=campaign).select_related("seat__user").order_by("pk")


def managed_channel(viewer: Viewer, key: str) -> Channel:
    viewer.require_gm()
    for channel in channels_of(viewer.campaign):
        if str(channel.pk) == key:
            return channel
    raise Http404


def account_of(user: User) -> Account | None:
    return Account.objects.filter(user=user).first()


def seats_of(user: User) -> QuerySet[Membership]:
    return user.memberships.filter(campaign__deleted=None).select_related("user", "campaign").order_by("pk")


@dataclass(frozen=True)
class Standing:
    bot: str
    has_token: bool
    has_channels: bool
    has_account: bool
    used: int  # of their links for a group


@remembered_as_is
def standing(viewer: Viewer) -> Standing:
    bot = setup()
    return Standing(
        bot.username,
        bool(bot.token),
        channels_of(viewer.campaign).exists(),
        Account.objects.filter(user=viewer.user).exists(),
        times_used(viewer.user, viewer.campaign.pk),
    )
