from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import DeltaField
from campaigns.viewer import Viewer
from world.forms import FoldedForm, named, party_field
from world.models import Faction
from world.selectors.places import known_factions
from world.selectors.traders import known_traders


class FactionForm(FoldedForm):
    def __init__(self, data: Any, faction: Faction) -> None:
        super().__init__(data, initial=vars(faction))
        self.add_columns(Faction, "name", "text", "notes", "hidden")
        self.fields["colour"] = forms.RegexField(
            r"^#[0-9a-fA-F]{6}\Z", label=_("Colour"), widget=forms.ColorInput
        )


class StandingForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, party: str, character: str) -> None:
        super().__init__(data)
        groups = [
            (_("Factions"), named(known_factions(viewer))),
            (_("Traders"), named(known_traders(viewer))),
        ]
        self.fields["party"] = forms.ChoiceField(label=_("Whose attitude"), choices=groups, initial=party)
        self.fields["characters"] = party_field(viewer, character)
        self.fields["change"] = DeltaField(
            label=_("Change of standing"),
            help_text=_("+10 or -25 changes it; 40 or =-40 sets it. It runs from −100 to 100."),
            widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
        )
