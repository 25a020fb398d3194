"""Compiling translations. It needs no Django, so the wheel's build hook can call it too."""

import os
from pathlib import Path


def compile_if_stale(locale: Path) -> bool:
    """Merge each language's .po files into its django.mo. Returns whether anything was compiled."""
    compiled = False
    for folder in locale.glob("*/LC_MESSAGES"):
        sources, target = sorted(folder.glob("*.po")), folder / "django.mo"
        newest = max((source.stat().st_mtime for source in sources), default=None)
        if newest is not None and (not target.exists() or target.stat().st_mtime < newest):
            _compile(sources, target)
            compiled = True
    return compiled


def _compile(sources: list[Path], target: Path) -> None:
    from babel.messages import Catalog, mofile, pofile

    merged = Catalog(locale=target.parent.parent.name, fuzzy=False)
    for source in sources:
        with source.open("rb") as file:
            for message in pofile.read_po(file, abort_invalid=True):
                if message.id:
                    merged[message.id] = message
    # Another process may be reading the catalogue right now.
    draft = target.with_name(f"{os.getpid()}.mo")
    with draft.open("wb") as file:
        mofile.write_mo(file, merged)
    draft.replace(target)
