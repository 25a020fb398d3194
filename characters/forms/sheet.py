"""Forms about a character in any game."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import DeltaField
from campaigns.models import Role
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.sheet_fields import SheetField, Value, fingerprint


def owner_field(viewer: Viewer) -> forms.Field:
    members = viewer.campaign.memberships.exclude(role=Role.SPECTATOR).select_related("user").order_by("pk")
    return forms.TypedChoiceField(
        label=_("Played by"),
        choices=[("", _("Nobody: the GM runs it")), *((member.user_id, member.user) for member in members)],
        coerce=int,
        empty_value=None,
        required=False,
    )


class HandOverForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, owner_id: int | None) -> None:
        super().__init__(data, initial={"owner": owner_id})
        self.fields["owner"] = owner_field(viewer)


class HealthForm(forms.Form):
    change = DeltaField(
        label=_("Change health"),
        widget=forms.TextInput({"placeholder": "-12, +5", "autocomplete": "off", "enterkeyhint": "done"}),
    )


class EditForm(forms.Form):
    """One field of a sheet."""

    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, key: str, field: SheetField, current: Value, data: Any) -> None:
        super().__init__(data, initial={"value": current, "seen": fingerprint(current)}, auto_id=f"{key}-%s")
        options: dict[str, Any] = {"label": field.label, "required": field.required}
        attrs = {"autofocus": True, "autocomplete": "off"}
        if field.limits:
            self.fields["value"] = DeltaField(widget=forms.TextInput(attrs), **options)
            if isinstance(current, int) and current < 0:
                self.initial["value"] = f"={current}"
        else:
            widget = forms.Textarea({**attrs, "rows": 6}) if field.is_prose else forms.TextInput(attrs)
            self.fields["value"] = forms.CharField(max_length=field.length, widget=widget, **options)

    def change(self) -> tuple[Value, bool]:
        """The typed value, and whether it is to be added to the present one."""
        value = self.cleaned_data["value"]
        return value if isinstance(value, tuple) else (value, False)


class DetailsForm(forms.Form):
    """Some of the sheet's fields at once, for a step of creation."""

    def __init__(
        self, fields: Mapping[str, SheetField], keys: Iterable[str], data: Any, figure: Figure | None = None
    ) -> None:
        super().__init__(data, initial={key: fields[key].read(figure) for key in keys} if figure else {})
        for key in keys:
            field = fields[key]
            options: dict[str, Any] = {"label": field.label, "required": field.required}
            if field.limits:
                self.fields[key] = forms.IntegerField(
                    min_value=field.limits[0], max_value=field.limits[1], **options
                )
            else:
                widget = (
                    forms.Textarea({"rows": 4})
                    if field.is_prose
                    else forms.TextInput({"autocomplete": "off"})
                )
                self.fields[key] = forms.CharField(max_length=field.length, widget=widget, **options)
