"""Forms for repairing and converting."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm


class RepairForm(RollForm):
    kit = forms.ChoiceField(label=_("How"), widget=forms.RadioSelect, required=False)


class ConvertForm(forms.Form):
    def __init__(self, data: Any, choices: list[tuple[str, str]]) -> None:
        super().__init__(data, initial={"key": choices[0][0]})
        self.fields["key"] = forms.ChoiceField(
            label=_("Convert to"), widget=forms.RadioSelect, choices=choices
        )
