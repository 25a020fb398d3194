from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from archives.campaign.importing import BY_COMMAND, import_campaign
from archives.commands import ArchiveCommand
from campaigns.models import User
from rules.text import fold


class Command(ArchiveCommand):
    help = "Add an exported campaign to this site as a new one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--gm", required=True, metavar="USER", help="the account that will run it")

    def handle(self, *args: Any, file: str, gm: str, **options: Any) -> None:
        user = User.objects.filter(folded=fold(gm), is_active=True).first()
        if user is None:
            raise CommandError(f"There is no active account '{gm}'.")
        with Path(file).open("rb") as source:
            campaign = import_campaign(source, gm=user, limits=BY_COMMAND, as_admin=True)
        self.stdout.write(f"Imported as {campaign.get_absolute_url()}")
