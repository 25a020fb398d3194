"""The forms for effects, mutations and the use of mental power."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.engine import Intent
from campaigns.engine.clock import DAY, HOUR, MINUTE
from campaigns.engine.perform import Done
from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from characters.actions.conditions import own_effect
from characters.zone.actions import hazards
from characters.zone.forms.hazards import HazardForm, amount_field
from characters.zone.models import ZoneMutation
from inventory.zone.models import ZoneEffect
from inventory.zone.modifiers import modifier_choices
from rules.protocol import ROUND_SECONDS
from rules.zone.radiation import AFTER_MUTATION
from rules.zone.sickness import LETHAL_DOSE


class EffectForm(HazardForm):
    title = _("Effect")
    folded = ("name", "target", "by", "incapacitates")

    effect = forms.ModelChoiceField(
        ZoneEffect.objects.all(),
        label=_("Effect"),
        required=False,
        empty_label=_("Choose, or make your own under “More”"),
    )
    length = amount_field(
        _("Duration"), required=False, widget=forms.NumberInput({"placeholder": _("As usual")})
    )
    unit = forms.TypedChoiceField(
        label=_("Counted in"),
        coerce=int,
        initial=MINUTE,
        choices=[
            (ROUND_SECONDS, _("Rounds")),
            (MINUTE, _("Minutes")),
            (HOUR, _("Hours")),
            (DAY, pgettext_lazy("unit", "Days")),
            (0, _("Until removed")),
        ],
    )
    name = forms.CharField(label=_("Name of your own"), max_length=80, required=False)
    target = forms.ChoiceField(
        label=_("What it changes"), choices=lambda: [("", "—"), *modifier_choices()], required=False
    )
    by = forms.IntegerField(label=_("By how much"), min_value=-1000, max_value=1000, required=False)
    incapacitates = forms.BooleanField(label=_("Leaves unable to act"), required=False)

    def prepare(self) -> None:
        del self.fields["hidden"], self.fields["faces"]

    def clean(self) -> None:
        answers = self.cleaned_data
        if self.errors:
            return
        if not answers["effect"] and not answers["name"]:
            self.add_error("name", _("Choose an effect from the list, or name your own."))
        if bool(answers["target"]) != bool(answers["by"]):
            self.add_error("by", _("Give both what changes and by how much."))

    def submit(self, intent: Intent) -> Done[Any]:
        answers = self.cleaned_data
        effect = answers["effect"].spec() if answers["effect"] else {}
        if answers["name"]:
            effect |= own_effect(answers["name"])
        if answers["target"]:
            effect["modifiers"] = {**effect.get("modifiers", {}), answers["target"]: answers["by"]}
        if answers["incapacitates"]:
            effect["incapacitates"] = True
        if answers["length"] or not answers["unit"]:
            effect["seconds"] = (answers["length"] or 0) * answers["unit"]
        return hazards.give_effect(intent, character_ids=answers["character_ids"], effect=effect)


class MutationForm(RollForm):
    key = forms.ChoiceField(label=_("Mutation"), required=False)
    left = forms.IntegerField(
        label=_("Radiation falls to"), min_value=0, max_value=LETHAL_DOSE - 1, initial=AFTER_MUTATION
    )

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(viewer, data)
        self.set_choices(
            "key", [("", _("By the dice")), *((r.key, str(r)) for r in ZoneMutation.objects.all())]
        )


class PowerForm(forms.Form):
    amount = amount_field(_("Mental energy spent"))
    purpose = forms.CharField(label=_("What for"), max_length=200, required=False)
