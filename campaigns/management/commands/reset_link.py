from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from campaigns.actions.accounts import reset_link
from campaigns.models import User
from campaigns.words.invocation import program

DEFAULT_ADDRESS = "http://localhost:8000"


class Command(BaseCommand):
    help = "Print a one-time link at which a user chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(username)
        except User.DoesNotExist:
            admins = User.objects.filter(is_superuser=True).order_by("folded")
            names = ", ".join(admin.username for admin in admins)
            hint = (
                f"Admins: {names}." if names else f"There is no admin yet: `{program()} serve` prints a link."
            )
            raise CommandError(f"There is no user named {username}. {hint}") from None
        if not user.is_active:
            raise CommandError(f"The account {user.username} is switched off. An admin can switch it on.")
        path, expires = reset_link(user)
        self.stdout.write((settings.PUBLIC_URL or DEFAULT_ADDRESS) + path)
        self.stderr.write(
            f"Open it while the server runs. It works once, until {expires:%Y-%m-%d %H:%M} UTC. "
            "If the site has another address or port, change the start of the link.",
            style_func=str,
        )
