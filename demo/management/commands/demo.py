import secrets
from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ObjectDoesNotExist
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction
from django.http import Http404

from campaigns.engine import Refusal
from campaigns.models import Campaign, User
from campaigns.words.invocation import program
from demo.cast import ACCOUNTS, seat
from demo.demos import DEMOS
from demo.writing import catch_up

# Marks the accounts that this command made, so that it never resets a real person's password.
DEMO_EMAIL = "demo@prival.invalid"


class Command(BaseCommand):
    help = "Create the demo campaigns and accounts. Running it again keeps them and sets the password anew."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--password", help="for all the demo's accounts; random unless given")
        parser.add_argument(
            "--once", action="store_true", help="if the demo is there already, change nothing"
        )

    def handle(self, *args: Any, password: str | None, once: bool, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        if once and User.objects.filter(email=DEMO_EMAIL).exists():
            self.stdout.write(f"The demo keeps its password. `{program()} demo` sets a new one.")
            return
        password = password or secrets.token_urlsafe(9)
        try:
            with transaction.atomic():
                slugs = self._build(self._accounts(password))
        except (Refusal, Http404, ObjectDoesNotExist) as error:
            raise CommandError(
                f"The demo needs starter rows that were changed or deleted here: {error}"
            ) from error
        self.stdout.write(f"Demo campaigns: {', '.join(f'/c/{slug}/' for slug in slugs)}")
        self.stdout.write(f"Accounts: {', '.join(ACCOUNTS)}")
        self.stdout.write(f"Password: {password}")

    def _accounts(self, password: str) -> dict[str, User]:
        if taken := User.objects.filter(username__in=ACCOUNTS).exclude(email=DEMO_EMAIL).first():
            raise CommandError(
                f"The account '{taken.username}' already belongs to someone. "
                "Run the demo with another PRIVAL_DATA_DIR."
            )
        hashed, users = make_password(password), {}
        for name in ACCOUNTS:
            values = {
                "email": DEMO_EMAIL,
                "password": hashed,
                "is_staff": name == "admin",
                "is_superuser": name == "admin",
            }
            users[name], _created = User.objects.update_or_create(username=name, defaults=values)
        return users

    def _build(self, users: dict[str, User]) -> list[str]:
        for demo in DEMOS:
            if not Campaign.objects.filter(slug=demo.slug).exists():
                cast = seat(users, name=demo.name, system=demo.system, slug=demo.slug)
                demo.build(cast)
                catch_up(cast)
        return [demo.slug for demo in DEMOS]
