"""The rules as they stand in one campaign. Only the GM's asides in the house rules are secret."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.models import OwnRules
from campaigns.rulebook import Option, Rule
from campaigns.viewer import Viewer
from campaigns.words import Text
from campaigns.writing.gm_only import as_read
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


def own_rules(viewer: Viewer) -> OwnRules | None:
    """If this viewer has any of it to read."""
    rows = rows_of(OwnRules, campaign_id=viewer.campaign.pk).all()
    return next((row for row in rows if as_read(row.text, by_gm=viewer.is_gm).strip()), None)
