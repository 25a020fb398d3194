"""A Horror NPC from one line of numbers."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from inventory.horror.models import validate_dice
from inventory.models.catalogue import Spec


class Numbers(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=80)
    attack_damage = forms.CharField(
        label=_("Damage"), max_length=16, initial="d6", validators=[validate_dice]
    )
    attack_sharp = forms.BooleanField(label=_("Sharp"), required=False)
    strength = forms.IntegerField(label=_("Strength"), min_value=1, max_value=10, initial=5)
    agility = forms.IntegerField(label=_("Agility"), min_value=1, max_value=10, initial=5)
    skill_level = forms.IntegerField(label=_("Skill"), min_value=0, max_value=100, initial=40)
    attack_range = forms.IntegerField(label=_("Range, cells"), min_value=0, max_value=1000, initial=0)


def creature(data: dict[str, Any]) -> Spec:
    return {"name_ru": data["name"], **{name: value for name, value in data.items() if name != "name"}}
