from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from archives.campaign.export import export_campaign
from archives.management.gms import gm_of
from archives.zips import remove_drafts, whole_file
from campaigns.commands import FileCommand


class Command(FileCommand):
    help = "Write one campaign, as its GM may know it, to a zip."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help="as in the campaign's address, /c/SLUG/")
        parser.add_argument("file", metavar="FILE")

    def handle(self, *args: Any, slug: str, file: str, **options: Any) -> None:
        gm = gm_of(slug)
        remove_drafts(Path(file).parent)
        with whole_file(Path(file)) as target:
            export_campaign(gm, target)
        self.stdout.write(f"Exported to {file}")
