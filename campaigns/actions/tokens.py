"""Making and revoking API tokens."""

import secrets

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.models import ApiToken, User
from campaigns.words import phrase

MOST_TOKENS = 20  # for one account


def issue_token(user: User, *, name: str) -> str:
    """Returns the secret, which is stored nowhere."""
    if user.api_tokens.count() >= MOST_TOKENS:
        raise Refusal(phrase(_("You already have %(most)s tokens. Revoke one first."), most=MOST_TOKENS))
    secret = f"prival_{secrets.token_urlsafe(32)}"
    user.api_tokens.create(name=name, digest=ApiToken.digest_of(secret))
    return secret


def revoke_token(user: User, *, token_id: str) -> None:
    if not token_id.isalnum() or not user.api_tokens.filter(pk=token_id).exists():
        raise Http404
    user.api_tokens.filter(pk=token_id).delete()
