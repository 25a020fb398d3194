"""Choosing who is shown a thing."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.pictures.fields import PictureNameField
from campaigns.selectors.members import members_for
from campaigns.viewer import GM_ROLES, Viewer


class ReadersForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, files: Any = None) -> None:
        super().__init__(data, files)
        players = [(m.user_id, m.user) for m in members_for(viewer) if m.role not in GM_ROLES]
        self.fields["user_ids"] = forms.TypedMultipleChoiceField(
            label=_("Chosen players"),
            choices=players,
            coerce=int,
            widget=forms.CheckboxSelectMultiple,
            help_text="" if players else _("There are no other players yet."),
            error_messages={"required": _("Choose at least one reader.")},
        )


class NewPictureForm(ReadersForm):
    picture = PictureNameField(required=True)

    def __init__(self, viewer: Viewer, data: Any, files: Any) -> None:
        super().__init__(viewer, data, files)
        readers = self.fields["user_ids"]
        readers.required, readers.help_text = False, _("With nobody chosen, everyone sees it.")
