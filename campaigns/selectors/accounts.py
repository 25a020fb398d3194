"""What the site's own pages read, outside any campaign."""

from dataclasses import dataclass

from django.contrib.auth.tokens import default_token_generator

from campaigns.game import GAMES
from campaigns.models import ApiToken, Campaign, Role, User
from campaigns.words import Text
from rules.text import fold


@dataclass(frozen=True)
class Seat:
    campaign: Campaign
    game: Text
    role: Text


def game_title(system: str) -> Text:
    return GAMES[system].title


def seats_of(user: User) -> list[Seat]:
    seats = [
        Seat(member.campaign, game_title(member.campaign.system), Role(member.role).label)
        for member in user.memberships.filter(campaign__deleted=None)
        .select_related("campaign")
        .order_by("pk")
    ]
    return sorted(seats, key=lambda seat: fold(seat.campaign.name))


def user_to_reset(user_id: int, token: str) -> User | None:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    return user if default_token_generator.check_token(user, token) else None


def bearer_of(secret: str) -> User | None:
    return User.objects.filter(api_tokens__digest=ApiToken.digest_of(secret), is_active=True).first()
