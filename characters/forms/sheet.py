"""Forms about a character in any game."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import DeltaField
from campaigns.models import Role
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.models import Character
from characters.sheet_fields import SheetField, Value, fingerprint

NPC = "npc"


def owner_field(viewer: Viewer, *, new: bool = True) -> forms.Field:
    """Of a `new` character that nobody plays, it asks whether it is of the party: see `whose`."""
    nobody = [("", _("Nobody: the GM runs it"))]
    if new:
        nobody = [
            ("", _("Nobody yet: a member of the party")),
            (NPC, _("The GM: an NPC, apart from the party")),
        ]
    members = viewer.campaign.memberships.exclude(role=Role.SPECTATOR).select_related("user").order_by("pk")
    return forms.TypedChoiceField(
        label=_("Played by"),
        choices=[*nobody, *((member.user_id, member.user) for member in members)],
        coerce=lambda answer: answer if answer == NPC else int(answer),
        empty_value=None,
        required=False,
    )


def whose(answer: int | str | None) -> dict[str, Any]:
    """An answer to `owner_field`, as an action's arguments."""
    return {"owner_id": None if answer == NPC else answer, "npc": answer == NPC}


class HandOverForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, character: Character) -> None:
        super().__init__(
            data, initial={"owner": character.owner_id, "role": NPC if character.is_npc else "party"}
        )
        self.fields["owner"] = owner_field(viewer, new=False)
        if viewer.is_gm and character.in_play:
            self.fields["role"] = forms.TypedChoiceField(
                label=_("Who it is"),
                choices=[("party", _("A member of the party")), (NPC, _("An NPC"))],
                help_text=_("The party travels together, and shares experience and whatever befalls it."),
                coerce=lambda answer: answer == NPC,
                empty_value=None,
                required=False,
                widget=forms.RadioSelect,
            )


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
