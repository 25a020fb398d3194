"""The GM's form for a hazard of one kind."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from scenes.hazards.kinds import HazardKind
from scenes.models import Hazard


class HazardForm(forms.Form):
    name = forms.CharField(
        label=_("What the players call it"),
        max_length=120,
        required=False,
        help_text=_("When empty, it goes by its kind."),
    )
    revealed = forms.BooleanField(label=_("The players see it"), required=False)

    def __init__(self, viewer: Viewer, data: Any, kind: HazardKind[Any], hazard: Hazard | None) -> None:
        super().__init__(data, initial={"name": hazard.name, "revealed": hazard.revealed} if hazard else {})
        self.kind, self.spec = kind, hazard.spec if hazard and hazard.spec["type"] == kind.type else {}
        self.own = kind.fields(viewer, self.spec)
        self.fields = self.own | self.fields

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        spec = self.kind.spec_from({name: data[name] for name in self.own}, self.spec)
        return {"spec": {"type": self.kind.type, **spec}, "name": data["name"], "revealed": data["revealed"]}
