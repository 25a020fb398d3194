from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from archives.site import pool
from archives.site.restore import Backup
from archives.site.schema import applied_migrations
from campaigns.commands import FileCommand


def _agrees() -> bool:
    try:
        return input("This replaces every account and campaign here. Type yes to go on: ").strip() == "yes"
    except EOFError:
        return False


class Command(FileCommand):
    help = "Replace the whole site with a backup. What is here now is backed up first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--yes", action="store_true", help="do not ask before replacing a site")

    def handle(self, *args: Any, file: str, yes: bool, **options: Any) -> None:
        with Path(file).open("rb") as source:
            backup = Backup(source, pool.beside(Path(file)))
            if not yes and applied_migrations() and not _agrees():
                raise CommandError("Nothing was restored. Pass --yes to replace the site without asking.")
            self.stderr.write("Restoring. Until it is done, the site tells visitors so.", style_func=str)
            kept = backup.restore()
        self.stdout.write(f"Restored from {file}")
        if backup.lost:
            self.stderr.write(
                f"Uploads missing: {len(backup.lost)}. An automatic backup keeps them in the folder "
                "'uploads' beside it. Put that folder there, and restore again."
            )
        if kept:
            self.stdout.write(f"The site as it was: {kept}")
