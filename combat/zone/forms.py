"""The attack form. It asks only what can matter for the chosen weapon."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from campaigns.words import choices
from characters.selectors import Card
from characters.zone.forms import situation_field
from combat.zone.arms import Weapon
from rules.zone import attacks
from rules.zone.attacks import Circumstance
from rules.zone.wounds import Severity

_ANY_SEVERITY = [("", "—"), *choices(Severity)]


class AttackForm(RollForm):
    target = forms.ChoiceField(
        label=_("Target"),
        error_messages={
            "required": _("Choose a target."),
            "invalid_choice": _("That target is no longer here."),
        },
    )
    mode = forms.ChoiceField(label=_("Fire mode"), widget=forms.RadioSelect, required=False)
    circumstances = forms.MultipleChoiceField(
        label=_("Situation"), widget=forms.CheckboxSelectMultiple, required=False
    )
    situation = situation_field()
    floor = forms.ChoiceField(label=_("Wound at least"), choices=_ANY_SEVERITY, required=False)
    ceiling = forms.ChoiceField(label=_("Wound at most"), choices=_ANY_SEVERITY, required=False)
    grazing = forms.BooleanField(label=_("Grazing: a hit to the head may be light"), required=False)

    folded = ("situation", "floor", "ceiling", "grazing", *RollForm.folded)

    def __init__(self, viewer: Viewer, data: Any, weapon: Weapon, targets: list[Card]) -> None:
        modes = attacks.modes(weapon.gear)
        super().__init__(viewer, data, initial={"mode": modes[0], "target": targets[0].id if targets else ""})
        asked = {circumstance for mode in modes for circumstance in attacks.circumstances_for(mode)}
        self.set_choices("target", [(card.id, card.name) for card in targets])
        self.set_choices("mode", choices(modes))
        self.set_choices("circumstances", choices(c for c in Circumstance if c in asked))
        unwanted = ["mode"] if len(modes) == 1 else []
        for name in unwanted + ([] if viewer.is_gm else ["floor", "ceiling", "grazing", "hidden"]):
            del self.fields[name]

    def options(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name not in ("target", *RollForm.folded)
        }
