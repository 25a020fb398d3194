from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from archives.adventure import file as zipped
from archives.adventure.gathering import gather
from archives.management.gms import gm_of
from archives.zips import remove_drafts, whole_file
from campaigns.commands import FileCommand


class Command(FileCommand):
    help = "Write all of a campaign's preparation to a zip: no accounts, player characters or journal."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help="as in the campaign's address, /c/SLUG/")
        parser.add_argument("file", metavar="FILE")

    def handle(self, *args: Any, slug: str, file: str, **options: Any) -> None:
        gm = gm_of(slug)
        adventure = gather(gm, gm.campaign.name)
        remove_drafts(Path(file).parent)
        with whole_file(Path(file)) as target:
            zipped.write(adventure, target)
        self.stdout.write(f"Exported to {file}")
