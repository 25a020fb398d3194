from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils import translation

from archives.campaign import jobs
from archives.campaign.importing import BY_COMMAND, import_campaign
from campaigns.commands import FileCommand
from campaigns.models import User
from rules.text import fold


class Command(FileCommand):
    help = "Add an exported campaign to this site as a new one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--gm", required=True, metavar="USER", help="the account that will run it")
        parser.add_argument("--for-browser", default="", help=SUPPRESS)  # the language of its reader

    def handle(self, *args: Any, file: str, gm: str, for_browser: str, **options: Any) -> None:
        user = User.objects.filter(folded=fold(gm), is_active=True).first()
        if user is None:
            raise CommandError(f"There is no active account '{gm}'.")
        if for_browser:
            with translation.override(for_browser):
                jobs.run(user, Path(file))
            return
        with Path(file).open("rb") as source:
            campaign = import_campaign(source, gm=user, limits=BY_COMMAND, as_admin=True)
        self.stdout.write(f"Imported as {campaign.get_absolute_url()}")
