from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from archives.adventure import file as zipped
from archives.adventure.actions import bring
from archives.files import uploads_stored
from archives.management.gms import gm_of
from campaigns.commands import FileCommand
from campaigns.engine import Intent


class Command(FileCommand):
    help = "Add an adventure to a campaign, hidden from its players. A second import makes a second copy."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--campaign", required=True, metavar="SLUG", help="as in its address, /c/SLUG/")

    def handle(self, *args: Any, file: str, campaign: str, **options: Any) -> None:
        gm = gm_of(campaign)
        with Path(file).open("rb") as source:
            reader = zipped.opened(source)
            adventure = zipped.read(reader, gm.campaign.system)
            with uploads_stored(reader):
                done = bring(Intent(gm), adventure, copy=True)
        for line in done.entry.lines:
            self.stdout.write(line["text"]["en"])
