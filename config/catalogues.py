"""Compiling translations. It needs no Django, so the wheel's build hook can call it too."""

import os
from pathlib import Path


def compile_if_stale(locale: Path) -> bool:
    """Compile each language's django.po that is newer than its django.mo. Returns whether any was."""
    compiled = False
    for source in locale.glob("*/LC_MESSAGES/django.po"):
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime < source.stat().st_mtime:
            _compile(source, target)
            compiled = True
    return compiled


def _compile(source: Path, target: Path) -> None:
    from babel.messages import mofile, pofile

    with source.open("rb") as file:
        catalogue = pofile.read_po(file, abort_invalid=True)
    # Another process may be reading the catalogue right now.
    draft = target.with_name(f"{os.getpid()}.mo")
    with draft.open("wb") as file:
        mofile.write_mo(file, catalogue)
    draft.replace(target)
