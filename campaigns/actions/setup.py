"""Creating a site's first admin, through a link that only the console shows."""

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from campaigns.actions.accounts import sign_up
from campaigns.models import User


def _token() -> str | None:
    if User.objects.filter(is_superuser=True).exists():
        return None
    # The first account is part of it, so a used link stays dead even if the site loses its admins.
    first = User.objects.order_by("pk").values_list("pk", flat=True).first()
    return salted_hmac("prival.setup", str(first), algorithm="sha256").hexdigest()[:32]


def setup_path() -> str | None:
    """The path of the one-time link that creates the first admin; None once there is one."""
    token = _token()
    return reverse("setup", args=[token]) if token else None


def opens_setup(token: str) -> bool:
    expected = _token()
    return expected is not None and constant_time_compare(token, expected)


@transaction.atomic
def create_first_admin(*, token: str, user: User) -> bool:
    """Save an unsaved user as the admin, unless someone has used the link in the meantime."""
    if not opens_setup(token):
        return False
    user.is_staff = user.is_superuser = True
    sign_up(user)
    return True
