"""Zone's forms for making characters."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import choices, word
from characters.forms.sheet import owner_field
from characters.zone.models import ZoneTrait
from characters.zone.sheet_fields import BILLION
from rules.zone.terms import Skill, Stat


class FocusForm(forms.Form):
    focus = forms.MultipleChoiceField(
        label=_("Focus skills"), choices=choices(Skill), required=False, widget=forms.CheckboxSelectMultiple
    )


class TraitsForm(forms.Form):
    traits = forms.ModelMultipleChoiceField(ZoneTrait.objects.all(), to_field_name="key", required=False)


class ExchangeForm(forms.Form):
    points = forms.IntegerField(label=_("Gear points"), min_value=1, max_value=100_000, initial=1)


class EnterForm(FocusForm):
    name = forms.CharField(label=_("Name"), max_length=80)
    xp = forms.IntegerField(label=_("Experience"), min_value=0, max_value=BILLION, initial=0)
    cash = forms.IntegerField(label=_("Money"), min_value=0, max_value=BILLION, initial=0)

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        self.fields["owner"] = owner_field(viewer)
        for stat in Stat:
            self.fields[stat.value] = forms.IntegerField(
                label=word(stat), min_value=1, max_value=10, initial=5
            )
        self.order_fields(["name", "owner", *Stat, "xp", "cash", "focus"])
