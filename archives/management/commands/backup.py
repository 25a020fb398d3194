from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from archives.site.backup import write_backup
from archives.zips import remove_drafts, whole_file
from campaigns.commands import FileCommand


class Command(FileCommand):
    help = "Write the whole site, uploads included, to one zip. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        remove_drafts(Path(file).parent)
        with whole_file(Path(file)) as target:
            write_backup(target)
        self.stdout.write(f"Backed up to {file}")
