"""What a campaign's stored settings may be: whatever its rules page offers."""

from functools import partial
from typing import Annotated, Any, Literal

from campaigns.game import adjustable_rules
from campaigns.models.campaign import SETTINGS
from campaigns.models.shapes import Shape, limited, record
from campaigns.rulebook import Option
from rules.games import GAMES


def _shape_of(option: Option) -> Shape:
    literal: Any = Literal
    if option.choices:
        return literal[tuple(value for value, _label in option.choices)]
    return Annotated[int, limited(ge=option.span[0], le=option.span[1])] if option.span else bool


def _settings(game: str) -> Shape:
    options = (option for rule in adjustable_rules(game).values() for option in rule.options)
    return record("Settings", {option.name: _shape_of(option) for option in options}, total=False)


for _game in GAMES:
    SETTINGS.of(_game)(partial(_settings, _game))
