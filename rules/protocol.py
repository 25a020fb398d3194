"""What the shared code needs to know about a game's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum
from typing import Any

from rules.calculators import Calculator

ROUND_SECONDS = 6


class Effort(StrEnum):
    """What a deed takes out of a turn. Each game says how many of each a turn holds."""

    MAJOR = "major"
    MINOR = "minor"  # such as moving
    REACTION = "reaction"  # made in anybody's turn


@dataclass(frozen=True)
class Game:
    settings_class: type[
        Any
    ]  # a frozen dataclass of JSON values, all with defaults, `gm_approves` among them
    first_day: datetime
    calculators: tuple[Calculator, ...]
    heals_by_rest: bool = False  # where time is spent matters, so the clock asks

    def settings(self, stored: Mapping[str, Any]) -> Any:
        known = {field.name for field in fields(self.settings_class)}
        return self.settings_class(**{name: value for name, value in stored.items() if name in known})
