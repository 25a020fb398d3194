"""The GM's forms for a stash and for a nameless body."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm
from campaigns.forms.base import Folding
from campaigns.words import choices
from inventory.fields import NumbersFormField
from inventory.zone.models import ZoneItem
from rules.trade import MOST_MONEY
from rules.zone.stashes import MAX_THREAT, Guard
from rules.zone.terms import Difficulty


def _one_to_five(label: Any) -> forms.Field:
    options = [(level, level) for level in range(1, MAX_THREAT + 1)]
    return forms.TypedChoiceField(
        label=label, choices=options, coerce=int, initial=2, widget=forms.RadioSelect
    )


class _NamedForm(RollForm):
    name = forms.CharField(
        label=_("What the players will call it"),
        max_length=80,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        del self.fields["hidden"]  # these rolls are always the GM's alone


class StashForm(_NamedForm):
    threat = _one_to_five(_("Threat"))
    method = forms.ChoiceField(
        label=_("Hiding, lock and trap"),
        choices=[
            ("quality", _("By its quality")),
            ("apart", _("A roll for each")),
            ("set", _("As ticked below")),
        ],
        initial="quality",
        widget=forms.RadioSelect,
    )
    guards = forms.MultipleChoiceField(
        label=_("Set by hand"), choices=choices(Guard), required=False, widget=forms.CheckboxSelectMultiple
    )
    difficulty = forms.ChoiceField(
        label=_("Difficulty"),
        choices=choices(Difficulty),
        initial=Difficulty.NORMAL,
        widget=forms.RadioSelect,
    )

    folded = ("difficulty", "faces")

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        by_hand = data["method"] == "set" or bool(data["guards"])
        return {
            "name": data["name"],
            "threat": data["threat"],
            "difficulty": data["difficulty"],
            "guards_apart": data["method"] == "apart" and not by_hand,
            "guards": data["guards"] if by_hand else None,
        }


class LaidStashForm(Folding, forms.Form):
    name = _NamedForm.base_fields["name"]
    things = NumbersFormField(ZoneItem.named_keys, label=_("What is inside, and how many"), required=False)
    money = forms.IntegerField(label=_("Money"), min_value=0, max_value=MOST_MONEY, required=False)
    guards = forms.MultipleChoiceField(
        label=_("Hiding, lock and trap"),
        choices=choices(Guard),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    difficulty = StashForm.base_fields["difficulty"]
    quality = forms.IntegerField(
        label=_("Quality"), help_text=_("It sets a trap's damage."), min_value=1, max_value=6, initial=3
    )

    folded = ("difficulty", "quality")

    def clean_things(self) -> dict[str, int]:
        if any(quantity < 1 for quantity in self.cleaned_data["things"].values()):
            raise forms.ValidationError(_("Each quantity must be 1 or more."))
        return self.cleaned_data["things"]

    def arguments(self) -> dict[str, Any]:
        return self.cleaned_data | {"money": self.cleaned_data["money"] or 0}


class BodyForm(_NamedForm):
    level = _one_to_five(_("Level"))
    backpack = forms.BooleanField(label=_("It has a backpack"), required=False)

    def arguments(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("name", "level", "backpack")}
