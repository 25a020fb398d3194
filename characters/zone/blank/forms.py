"""What a blank leaves to be asked."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models.tracked import as_json
from campaigns.viewer import Viewer
from characters.forms.sheet import owner_field, whose
from characters.zone.blank.reading import RESISTANCE, Blank
from characters.zone.forms.creation import FocusForm
from characters.zone.sheet_fields import FIELDS
from rules.zone.creation import FOCUS_SKILLS
from rules.zone.terms import Stat

PLAIN = _("They come as names alone, and do nothing until you give them figures.")
PLAIN_FOR_A_PLAYER = _(
    "They come as names alone and do nothing. If one is an artefact, only the GM can give you the real thing."
)


class QuestionsForm(FocusForm):
    def __init__(self, viewer: Viewer, blank: Blank, data: Any) -> None:
        super().__init__(data)
        self.blank = blank
        if not blank.values.get("name"):
            self.fields["name"] = forms.CharField(
                label=FIELDS["name"].label, max_length=FIELDS["name"].length
            )
        for key in (f"stat-{stat}" for stat in Stat):
            if key != RESISTANCE and blank.values.get(key) is None:
                self.fields[key] = forms.IntegerField(label=FIELDS[key].label, min_value=1, max_value=10)
        if viewer.is_gm:
            self.fields["owner"] = owner_field(viewer)
        if new := [(str(at), str(thing)) for at, thing in enumerate(blank.things) if thing.is_plain]:
            self.fields["new_items"] = forms.MultipleChoiceField(
                label=_("Not in the catalogue: take as new items"),
                help_text=PLAIN if viewer.is_gm else PLAIN_FOR_A_PLAYER,
                choices=new,
                initial=[at for at, _name in new],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        focus = self.fields.pop("focus")
        if len(set(blank.focus)) != FOCUS_SKILLS:
            focus.initial = blank.focus
            focus.label = _("The blank does not name two focus skills. Choose them")
            self.fields["focus"] = focus

    def clean_focus(self) -> list[str]:
        if len(set(self.cleaned_data["focus"])) != FOCUS_SKILLS:
            raise forms.ValidationError(_("Choose exactly two focus skills."))
        return self.cleaned_data["focus"]

    def arguments(self) -> dict[str, Any]:
        """For `import_character`."""
        blank, answers = self.blank, self.cleaned_data
        return {
            "values": blank.values | {key: value for key, value in answers.items() if key in FIELDS},
            "resistance_hidden": blank.resistance_hidden,
            "focus": list(dict.fromkeys(answers.get("focus", blank.focus))),
            "gifts": [[kind, spec["key"]] for kind, spec in blank.gifts],
            "things": [
                asdict(thing)
                for at, thing in enumerate(blank.things)
                if not thing.is_plain or str(at) in answers["new_items"]
            ],
            "state": as_json(asdict(blank.state)),
            **whose(answers.get("owner")),
        }
