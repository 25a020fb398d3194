"""Creating an account and recovering one."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone

from campaigns.engine import Refusal
from campaigns.models import User
from campaigns.models.accounts import NAME_TAKEN


def sign_up(user: User) -> None:
    """Save a new user. The form has checked the name, but another request may have taken it since."""
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError as error:
        raise Refusal(NAME_TAKEN, "username") from error


def reset_link(user: User) -> tuple[str, datetime]:
    """A path that sets a new password, and its expiry. It dies once the user has one, or logs in."""
    path = reverse("password_reset", args=[user.pk, default_token_generator.make_token(user)])
    return path, timezone.now() + timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
