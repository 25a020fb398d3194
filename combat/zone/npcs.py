"""A Zone NPC from one line of numbers."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from inventory.models.catalogue import Spec
from rules.zone.terms import Bonus, Protection, target

_PHYSICAL = (Protection.BULLET, Protection.TEAR, Protection.IMPACT, Protection.BLAST)


class Numbers(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=80)
    ranged = forms.BooleanField(label=_("It shoots"), required=False, initial=True)
    health = forms.IntegerField(label=_("Health"), min_value=1, max_value=100_000, initial=80)
    damage = forms.IntegerField(label=_("Damage"), min_value=0, max_value=10_000, initial=20)
    armour = forms.IntegerField(label=_("Armour, percent"), min_value=0, max_value=100, initial=0)
    accuracy = forms.IntegerField(label=_("Accuracy"), min_value=-20, max_value=20, initial=0)
    reaction = forms.IntegerField(label=_("Reaction"), min_value=-20, max_value=20, initial=0)
    xp = forms.IntegerField(label=_("XP for a kill"), min_value=0, max_value=10_000, initial=20)


def creature(data: dict[str, Any]) -> Spec:
    modifiers = {target(kind): data["armour"] for kind in _PHYSICAL}
    modifiers |= {target(Bonus.ACCURACY): data["accuracy"], target(Bonus.REACTION): data["reaction"]}
    return {
        "name_ru": data["name"],
        "health": data["health"],
        "xp": data["xp"],
        "attack_damage": data["damage"],
        "attack_ranged": data["ranged"],
        "modifiers": {key: value for key, value in modifiers.items() if value},
    }
