"""What the import and export commands of every table share."""

import io
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation
from django.utils.translation import gettext as _

from inventory.models import CatalogueRow
from inventory.spreadsheets import csv_files, files, limits
from inventory.spreadsheets.cells import Unreadable
from inventory.spreadsheets.plans import carry_out, plan_import
from inventory.spreadsheets.tables import Table

MOST_ERRORS = 50


class TableCommand(BaseCommand):
    requires_system_checks = []
    tables: Mapping[str, type[CatalogueRow]]  # by game

    def run(self, model: type[CatalogueRow], options: dict[str, Any]) -> None:
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--system", required=True, choices=list(self.tables), help="the game")
        parser.add_argument(
            "--language",
            choices=[code for code, _name in settings.LANGUAGES],
            default=settings.LANGUAGE_CODE,
            help="of messages, and of an export's headers and values (default: %(default)s)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        try:
            with translation.override(options["language"]):
                self.run(self.tables[options["system"]], options)
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Python would fail again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}") from None
        except Unreadable as error:
            raise CommandError(error) from None


class ImportCommand(TableCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="CSV or XLSX, with Russian or English headers")
        parser.add_argument(
            "--dry-run", action="store_true", help="list what would change, and change nothing"
        )
        super().add_arguments(parser)

    def run(self, model: type[CatalogueRow], options: dict[str, Any]) -> None:
        with options["file"].open("rb") as file:
            plan = plan_import(model, file.read(limits.MOST_BYTES + 1))
        for note in plan.notes:
            self.stderr.write(note)
        if plan.errors:
            verdict = _("Nothing was imported. Errors: %(count)s.") % {"count": len(plan.errors)}
            raise CommandError("\n".join([verdict, *plan.errors[:MOST_ERRORS]]))
        if options["dry_run"]:
            for change in (*plan.added, *plan.changed):
                self.stdout.write(f"{'~' if change.before else '+'} {change.row}")
                for line in plan.describe(change):
                    self.stdout.write(f"    {line}")
            self.stdout.write(_("Preview: nothing has happened yet"))
        else:
            carry_out(plan)
        self.stdout.write(plan.summary())


class ExportCommand(TableCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "-o", "--output", type=Path, help="write this .csv or .xlsx file instead of printing"
        )
        parser.add_argument(
            "--excel", action="store_true", help="CSV for Russian Excel: semicolons and decimal commas"
        )
        super().add_arguments(parser)

    def run(self, model: type[CatalogueRow], options: dict[str, Any]) -> None:
        rows, output, excel = Table(model).exported(), options["output"], options["excel"]
        if output is None:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8")  # the console's code page would lose letters
            self.stdout.write("\ufeff" * excel + csv_files.write(rows, russian_excel=excel), ending="")
            self.stdout.flush()
        elif (extension := output.suffix.lower().lstrip(".")) in files.CONTENT_TYPES:
            output.write_bytes(files.write(rows, extension, russian_excel=excel))
        else:
            raise CommandError(_("The file's name must end in .csv or .xlsx."))
