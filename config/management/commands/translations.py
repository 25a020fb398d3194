import json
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

    def handle(self, *args: Any, **options: Any) -> None:
        used, known = used_strings(), catalogue("ru")
        faults = [f"# Nothing uses {string.id!r}" for string in known if string not in used]
        faults += [
            f"#: {path.as_posix()}\n{_stub(string)}"
            for string, path in used.items()
            if string not in known or not is_translated(known[string])
        ]
        self.stdout.write("\n".join(faults))
        if faults:
            raise CommandError(f"The Russian catalogue needs attention in {len(faults)} places.")
