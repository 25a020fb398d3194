"""Finding an app's part of a game: `characters.zone`, `combat.zone` and so on."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from rules.games import GAMES


def game_module(app: str, system: str, module: str) -> ModuleType:
    return import_module(f"{app}.{system}.{module}")


def game_modules(app: str, module: str) -> dict[str, ModuleType]:
    """That module of every game which has one in this app."""
    return {
        system: game_module(app, system, module)
        for system in GAMES
        if find_spec(f"{app}.{system}") and find_spec(f"{app}.{system}.{module}")
    }
