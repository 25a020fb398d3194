"""Where Horror's NPCs come from: the table of foes, or one line of numbers."""

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.horror.actions.making import spawn
from characters.horror.models import HorrorFoe
from combat.forms import JoinForm
from inventory.horror.models import validate_dice
from inventory.models.catalogue import Spec

__all__ = ["BESTIARY", "NumbersForm", "spawn"]

BESTIARY = HorrorFoe


class NumbersForm(JoinForm):
    name = forms.CharField(label=_("Name"), max_length=80)
    attack_damage = forms.CharField(
        label=_("Damage"), max_length=16, initial="d6", validators=[validate_dice]
    )
    attack_sharp = forms.BooleanField(label=_("Sharp"), required=False)
    strength = forms.IntegerField(label=_("Strength"), min_value=1, max_value=10, initial=5)
    agility = forms.IntegerField(label=_("Agility"), min_value=1, max_value=10, initial=5)
    skill_level = forms.IntegerField(label=_("Skill"), min_value=0, max_value=100, initial=40)
    attack_range = forms.IntegerField(label=_("Range, cells"), min_value=0, max_value=1000, initial=0)

    def creature(self) -> Spec:
        own = self.declared_fields.keys() - JoinForm.declared_fields.keys() - {"name"}
        return {"name_ru": self.cleaned_data["name"], **{name: self.cleaned_data[name] for name in own}}
