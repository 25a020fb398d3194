"""Commands that read or write a file, and end a refusal or a disk's fault with a plain message."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from campaigns.engine import Refusal


class FileCommand(BaseCommand):
    def execute(self, *args: Any, **options: Any) -> Any:
        with translation.override("en"):
            try:
                return super().execute(*args, **options)
            except Refusal as refusal:
                raise CommandError(str(refusal.message)) from refusal
            except OSError as error:
                where = options.get("file") or error.filename or "the data folder"
                raise CommandError(f"Cannot use {where}: {error.strerror or error}.") from error
