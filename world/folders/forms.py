"""Typing a folder."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from world.folders import paths
from world.folders.actions import TOO_DEEP


class FolderField(forms.CharField):
    """It suggests what the page has in `notes/folder_list.html`."""

    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"list": "folders", "autocomplete": "off"})
        usual = {"label": _("Folder"), "help_text": _("A slash puts one folder in another: People/Traders.")}
        super().__init__(required=False, widget=widget, **(usual | options))

    def clean(self, value: Any) -> str:
        folder = paths.tidy(super().clean(value))
        if not paths.fits(folder):
            raise forms.ValidationError(str(TOO_DEEP))
        return folder


class MoveForm(forms.Form):
    to = FolderField()
