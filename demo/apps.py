from collections.abc import Iterable
from typing import TYPE_CHECKING

from django.apps import AppConfig

if TYPE_CHECKING:
    from archives.adventure.bundled import Bundled


def _ours() -> Iterable["Bundled"]:
    from demo.adventures.shelf import ADVENTURES

    return ADVENTURES


class DemoConfig(AppConfig):
    name = "demo"

    def ready(self) -> None:
        from archives.adventure.bundled import SHELVES

        SHELVES.add(_ours)
