"""Finding the interface's strings, and comparing them with the catalogues."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from babel.messages import Message, pofile
from babel.messages.checkers import python_format
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.conf import settings
from django.utils.translation import templatize

from config.paths import RESOURCES

_KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


@dataclass(frozen=True)
class String:
    context: str | None
    id: str | tuple[str, ...]


def _sources() -> Iterator[tuple[Path, str, str]]:
    """Each file, with the name of Babel's extractor for it, and its code."""
    for package in ("rules", *settings.INSTALLED_APPS):
        for path in sorted((RESOURCES / package).rglob("*.py")):
            if "migrations" not in path.parts:
                yield path, "python", path.read_text("utf-8")
    for path in sorted((RESOURCES / "templates").rglob("*.html")):
        code = path.read_text("utf-8")
        if path.is_relative_to(RESOURCES / "templates" / "admin"):
            lines = templatize(code, origin=str(path)).splitlines()
            yield path, "python", "\n".join(line.strip() for line in lines)
        else:
            yield path, "jinja2.ext:babel_extract", code


def used_strings() -> dict[String, Path]:
    """Every translatable string, with the first file that has it."""
    found: dict[String, Path] = {}
    for path, kind, code in _sources():
        strings = extract(kind, BytesIO(code.encode()), _KEYWORDS, options={"silent": "false"})
        for _line, text, _comments, context in strings:
            found.setdefault(String(context, text), path.relative_to(RESOURCES))
    return found


def catalogue(language: str) -> dict[String, Message]:
    with (RESOURCES / "locale" / language / "LC_MESSAGES" / "django.po").open("rb") as file:
        messages = [message for message in pofile.read_po(file, abort_invalid=True) if message.id]
    return {String(m.context, m.id if isinstance(m.id, str) else tuple(m.id)): m for m in messages}


def is_translated(message: Message) -> bool:
    """Filled in, not fuzzy, and with the placeholders of the original."""
    forms = [message.string] if isinstance(message.string, str) else list(message.string or [""])
    try:
        python_format(None, message)
    except Exception:  # Babel raises TranslationError or ValueError, depending on the fault
        return False
    return all(forms) and not message.fuzzy
