"""What the profile and the members' page show of the chats."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils import timezone, translation

from campaigns.models import User
from campaigns.viewer import Viewer
from campaigns.views.days import readers_days
from chat.linking import selectors
from chat.linking.codes import OWN, Claim, code_for, times_used
from chat.models import Account, Channel


@dataclass(frozen=True)
class ChatPanel:
    bot: str  # its username
    has_token: bool
    code: str


@dataclass(frozen=True)
class OwnChat(ChatPanel):
    account: Account | None


@dataclass(frozen=True)
class CampaignChats(ChatPanel):
    channels: list[Channel]
    has_account: bool


def _code(request: HttpRequest, user: User, purpose: int, used: int) -> str:
    with readers_days(request):
        claim = Claim(user, purpose, translation.get_language(), timezone.get_current_timezone_name())
    return code_for(claim, used)


def own_chat(request: HttpRequest, user: User) -> OwnChat:
    bot = selectors.setup()
    code = bot.username and _code(request, user, OWN, times_used(user, OWN))
    return OwnChat(bot.username, bool(bot.token), code, selectors.account_of(user))


def campaign_chats(request: HttpRequest, viewer: Viewer) -> CampaignChats:
    known = selectors.standing(viewer)
    code = _code(request, viewer.user, viewer.campaign.pk, known.used) if known.bot and viewer.is_gm else ""
    channels = list(selectors.channels_of(viewer.campaign)) if known.has_channels else []
    return CampaignChats(known.bot, known.has_token, code, channels, known.has_account)
