from contextlib import suppress
from importlib import import_module
from pathlib import Path

from django.apps import AppConfig
from django.utils import text
from django.utils.translation.reloader import translation_file_changed

from config.catalogues import compile_if_stale
from config.paths import RESOURCES


def refresh_catalogues(locale: Path) -> None:
    if compile_if_stale(locale):
        # Loading the models has already made Django, and gettext under it, read the old catalogue.
        translation_file_changed(sender=None, file_path=locale / "django.mo")


def speed_up_gzip() -> None:
    """Django's middleware has no setting for it. zlib-ng packs a page as tightly in under half the time."""
    with suppress(ImportError):
        vars(text)["gzip_compress"] = import_module("zlib_ng.gzip_ng").compress


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        refresh_catalogues(RESOURCES / "locale")
        speed_up_gzip()
        from config import actions  # noqa: F401 (registers them)
