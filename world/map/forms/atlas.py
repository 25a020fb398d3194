"""Forms for the map's scale and picture."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.files.parts import LargeFileField
from rules.travel import TALLEST, WIDTH
from world.map import pictures
from world.map.forms.fields import MOST_KILOMETRES, KilometresField
from world.models.places import THREATS


class SettingsForm(forms.Form):
    metres = KilometresField(
        _("Width of the map, km"), "0.01", help_text=_("Or measure a known distance with the ruler.")
    )
    start_threat = forms.TypedChoiceField(
        label=_("Highest threat at a starting point"),
        help_text=_("An organisation's own settlements take its people whatever their threat."),
        choices=THREATS,
        coerce=int,
    )


class CalibrationForm(forms.Form):
    units = forms.IntegerField(min_value=1, max_value=100 * TALLEST, widget=forms.HiddenInput)
    metres = KilometresField(_("Length of the measured line, km"), "0.001")

    def clean_metres(self) -> int:
        width = self.cleaned_data["metres"] * WIDTH // self.cleaned_data.get("units", WIDTH)
        if not 10 <= width <= MOST_KILOMETRES * 1000:
            text = _("The map must come out from 10 m to %(most)s km wide.")
            raise forms.ValidationError(text % {"most": MOST_KILOMETRES})
        return width


class PictureForm(forms.Form):
    file = LargeFileField(
        megabytes=pictures.MOST_MEGABYTES, accept="image/png,image/jpeg,image/webp,image/gif"
    )
