from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from campaigns.commands import FileCommand
from campaigns.engine import Intent
from campaigns.models import Membership, Role
from campaigns.viewer import viewer_for
from scenes.importing import actions, reading


class Command(FileCommand):
    help = "Add a prepared scene from a Universal VTT file or a picture, and print its id."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--campaign", required=True, metavar="SLUG")
        parser.add_argument("--name", default="", help="the scene's; by default the file's")
        parser.add_argument(
            "--across",
            type=int,
            metavar="CELLS",
            help="a picture's width; by default from a name like crypt_30x20.jpg",
        )

    def handle(
        self, *args: Any, file: str, campaign: str, name: str, across: int | None, **options: Any
    ) -> None:
        seat = Membership.objects.filter(
            campaign__slug=campaign, campaign__deleted=None, role=Role.GM
        ).first()
        if seat is None:
            raise CommandError(f"There is no campaign '{campaign}'.")
        if len(name) > reading.NAME_LENGTH:
            raise CommandError(f"The name is longer than {reading.NAME_LENGTH} characters.")
        path = Path(file)
        with path.open("rb") as source:
            plan = reading.read(source, {"across": across or reading.across_from(path.name)})
        intent = Intent(viewer_for(seat.user, campaign))
        done = actions.import_scene(intent, name=name or reading.name_from(path.name), plan=plan)
        counts = (
            f", {kind}: {len(rows)}"
            for kind, rows in (plan["fittings"] or {}).items()
            if isinstance(rows, list)
        )
        self.stdout.write(f"Imported {plan['width']} x {plan['height']} cells{''.join(counts)}")
        self.stdout.write(str(done.value))
