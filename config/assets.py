"""Static files: joined, hashed and compressed once, so that browsers may keep them for ever."""

import re
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from config import icons

# htmx extensions: the pages load none, and one has an import that cannot be resolved.
_UNUSED = ["django_htmx/ext/*"]
# Of django-leaflet, the map needs only the built Leaflet and Leaflet.draw.
_UNUSED += [
    "leaflet/*-src.*",
    "leaflet/*proj4*",
    "leaflet/Control.*",
    "leaflet/draw/*.css",
    "leaflet/draw/images/*",
]
_IMPORT = re.compile(r'^@import "([\w-]+\.css)";$', re.MULTILINE)  # of a file in the same folder


def _joined(sheet: Path) -> str:
    return _IMPORT.sub(lambda found: _joined(sheet.with_name(found[1])), sheet.read_text("utf-8"))


class Storage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def post_process(self, paths: dict[str, Any], *args: Any, **options: Any) -> Iterator[Any]:
        for name in paths:
            copy = Path(self.path(name))
            if copy.suffix == ".css" and _IMPORT.search(copy.read_text("utf-8")):
                copy.write_text(_joined(copy), "utf-8")
                paths[name] = (self, name)
        Path(self.path(icons.SPRITE)).write_text(icons.sprite(), "utf-8")
        paths[icons.SPRITE] = (self, icons.SPRITE)
        return super().post_process(paths, *args, **options)

    def stored_name(self, name: str) -> str:
        """Only `serve` collects; tests and other commands render pages with the plain names."""
        return super().stored_name(name) if self.hashed_files else name


def _fingerprint() -> str:
    digest = sha256(" ".join([version("heroicons"), *icons.named()]).encode())
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + sha256(Path(storage.path(name)).read_bytes()).digest())
    return digest.hexdigest()


def collect_if_changed() -> None:
    stamp, fingerprint = Path(settings.STATIC_ROOT) / ".fingerprint", _fingerprint()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        stamp.unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, clear=True, ignore_patterns=_UNUSED, verbosity=0)
        stamp.write_text(fingerprint)
