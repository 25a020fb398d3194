"""Asking before something is wasted."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.words import Text

ANYWAY = "anyway"
NO_USE = _("It would do nothing for this patient.")


class Doubt(Refusal):
    """The action is allowed but looks like a slip. It goes through when it is asked for `anyway`."""

    def __init__(self, message: Text) -> None:
        super().__init__(message, ANYWAY)


class DoubtingForm(forms.Form):
    """Its box comes into sight together with the doubt that it answers."""

    anyway = forms.BooleanField(label=_("Use it anyway"), required=False, widget=forms.HiddenInput)

    def add_error(self, field: str | None, error: Any) -> None:
        if field == ANYWAY:
            self.fields[ANYWAY].widget = forms.CheckboxInput()
        super().add_error(field, error)
