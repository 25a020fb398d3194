"""The rules as they stand in one campaign. Nothing in them is secret."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule
from campaigns.viewer import Viewer
from campaigns.words import Text
from rules.games import GAMES


@dataclass(frozen=True)
class Setting:
    label: Text
    value: Text
    default: Text | None  # only where the campaign departs from it


def in_words(option: Option, value: Any) -> Text:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return dict(option.choices).get(value, str(value))


def settings_of(rule: Rule, viewer: Viewer) -> list[Setting]:
    defaults, settings = GAMES[viewer.campaign.system].settings({}), []
    for option in rule.options:
        value, default = getattr(viewer.settings, option.name), getattr(defaults, option.name)
        departed = None if value == default else in_words(option, default)
        settings.append(Setting(option.label, in_words(option, value), departed))
    return settings
