"""Changing a campaign's settings. What has already happened stays as it was told."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Act, Refusal, action
from campaigns.game import adjustable_rules
from campaigns.models import HouseRules, OwnRules
from campaigns.rulebook import Option
from campaigns.selectors.rules import in_words
from campaigns.words import phrase
from campaigns.writing.gm_only import as_read
from rules.games import GAMES


def _checked(option: Option, value: Any) -> Any:
    try:
        return option.field().clean(value)
    except ValidationError as error:
        raise Refusal(error.messages[0], option.name) from error


@action("campaigns.change_rule", gm_only=True)
def change_rule(act: Act, *, rule: str, values: dict[str, Any] | None = None) -> None:
    """Set some options of one rule. Without `values`, all of them return to their defaults."""
    found = adjustable_rules(act.campaign.system).get(rule)
    if found is None:
        raise Http404
    defaults = GAMES[act.campaign.system].settings({})
    start = defaults if values is None else act.settings
    wanted = {
        option.name: _checked(option, (values or {}).get(option.name, getattr(start, option.name)))
        for option in found.options
    }
    if all(value == getattr(act.settings, name) for name, value in wanted.items()):
        raise Refusal(_("These are the settings already in force."))
    row = HouseRules.objects.get(campaign=act.campaign)
    act.say(phrase(_("Rule changed: %(rule)s"), rule=found.title), tone="warn")
    for option in found.options:
        old, new = getattr(act.settings, option.name), wanted[option.name]
        row.values.pop(option.name, None)
        if new != getattr(defaults, option.name):
            row.values[option.name] = new
        if new != old:
            change = {"label": option.label, "old": in_words(option, old), "new": in_words(option, new)}
            act.say(phrase("%(label)s: %(old)s → %(new)s", **change))
    row.save()


@action("campaigns.write_own_rules", gm_only=True, replayed=False)
def write_own_rules(act: Act, *, text: str) -> None:
    """The players hear of it only if what they read has changed."""
    row = OwnRules.objects.filter(campaign=act.campaign).first() or OwnRules(campaign=act.campaign)
    if text == row.text:
        raise Refusal(_("Nothing has changed."), "text")
    told = GM if as_read(text, by_gm=False).split() == as_read(row.text, by_gm=False).split() else EVERYONE
    row.text = text
    (row.save if text else row.delete)()
    act.say(_("The house rules have changed"), told, tone="warn", link="rules/#house-rules")
