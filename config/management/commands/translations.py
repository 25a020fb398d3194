import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from config.extraction import String, catalogue, is_translated, used_strings


def _stub(string: String) -> str:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    context = f"msgctxt {quoted(string.context)}\n" if string.context else ""
    if isinstance(string.id, str):
        return f'{context}msgid {quoted(string.id)}\nmsgstr ""\n'
    forms = "".join(f'msgstr[{number}] ""\n' for number in range(3))
    return f"{context}msgid {quoted(string.id[0])}\nmsgid_plural {quoted(string.id[1])}\n{forms}"


class Command(BaseCommand):
    help = "Check the Russian catalogue: prints an empty entry for each string that it lacks."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="*", help="report only missing strings, from paths that begin so")

    def handle(self, *args: Any, paths: list[str], **options: Any) -> None:
        used, faults = used_strings(), []
        known: dict[String, object] = {}
        for string, message, file in catalogue("ru"):
            if is_translated(message) and known.setdefault(string, message.string) != message.string:
                faults.append(f"# {file.name} translates {string.id!r} differently from another file")
            if string not in used and not paths:
                faults.append(f"# {file.name} has {string.id!r}, which nothing uses")
        for string, path in used.items():
            if string not in known and path.as_posix().startswith(tuple(paths) or ""):
                faults.append(f"#: {path.as_posix()}\n{_stub(string)}")
        self.stdout.write("\n".join(faults))
        if faults:
            raise CommandError(f"The Russian catalogue needs attention in {len(faults)} places.")
