import json
import os
import sys
from codecs import BOM_UTF8
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rules.batch import answer_line


class Command(BaseCommand):
    help = (
        "Answer JSON lines from standard input with the rules' calculators.\n"
        "For example: "
        '{"calc": "zone.gunshot", "input": {"damage": 30, "protection": 20}, "dice": [4, 3]}. '
        "Without dice, it rolls. Needs no database."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        failed, out = 0, sys.stdout.buffer
        try:
            # Bytes on both sides: the text streams would follow the locale, and the format is always UTF-8.
            for line in sys.stdin.buffer:
                if line.removeprefix(BOM_UTF8).strip():
                    answer = answer_line(line)
                    failed += "error" in answer
                    out.write(
                        json.dumps(answer, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
                    )
                    out.flush()
        except BrokenPipeError:
            # Python flushes once more at exit, which would print a traceback.
            os.dup2(os.open(os.devnull, os.O_WRONLY), out.fileno())
            raise CommandError("The output was closed before every line was answered.") from None
        if failed:
            raise CommandError(f"Lines answered with an error: {failed}.")
