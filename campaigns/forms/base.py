"""Fields and form behaviour that every app shares."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import pick

SLOT_PREFIX = "slot-"
LARGEST = 1_000_000
HUNDRED = "00"  # as percentile dice show it


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
    # Django's own look up a template for each option.
    quicker = {
        "django/forms/widgets/select.html": "widgets/select.html",
        "django/forms/widgets/radio.html": "widgets/choices.html",
        "django/forms/widgets/checkbox_select.html": "widgets/choices.html",
    }

    def get_template(self, template_name: str) -> Any:
        return super().get_template(self.quicker.get(template_name, template_name))


class DeltaField(forms.CharField):
    """`-12` or `+5` changes a number; `40` or `=-3` sets it. Cleans to (value, is relative), or None."""

    def clean(self, value: Any) -> tuple[int, bool] | None:
        text = re.sub(r"[−–—]", "-", "".join(super().clean(value).split()))
        if not text:
            return None
        match = re.fullmatch(r"(=?)(([+-]?)[0-9]{1,9})", text)
        if match is None:
            raise forms.ValidationError(_("Type a change such as -12 or +5, or the new value."))
        return int(match[2]), bool(match[3]) and not match[1]


class FacesField(forms.CharField):
    @classmethod
    def optional(cls, max_length: int) -> "FacesField":
        return cls(
            label=_("Dice from the table"),
            help_text=_("Faces in the order of the rules, such as 5 4 6. Any that you leave out are rolled."),
            required=False,
            max_length=max_length,
            widget=forms.TextInput({"autocomplete": "off"}),
        )

    def clean(self, value: Any) -> tuple[int, ...]:
        faces = re.findall(r"[^\s,;]+", super().clean(value))
        if not all(re.fullmatch(r"[0-9]{1,4}", face) for face in faces):
            raise forms.ValidationError(_("Type the faces as numbers with spaces between them: 5 4 6."))
        return tuple(100 if face == HUNDRED else int(face) for face in faces)


class FaceField(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        return 100 if str(value).strip() == HUNDRED else super().to_python(value)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """A browser would take `00` for less than the least face."""
        return {**super().widget_attrs(widget), "min": 0 if self.max_value == 100 else 1}


def slot_field(slot: Mapping[str, Any]) -> forms.Field:
    """A die shows its face. A result stays empty, to be worked out, unless the GM has set it."""
    label, value = pick(slot["label"]), slot["value"]
    if slot["sides"]:
        label = f"{label} ({_('d%(sides)s') % slot})"
        return FaceField(label=label, min_value=1, max_value=slot["sides"], initial=value)
    if isinstance(value, bool):
        options = [("", _("By the dice")), (1, _("Yes")), (0, _("No"))]
        initial = int(value) if slot["fixed"] else ""
        return forms.TypedChoiceField(
            label=label, choices=options, coerce=int, empty_value=None, required=False, initial=initial
        )
    return forms.IntegerField(
        label=label,
        min_value=-LARGEST,
        max_value=LARGEST,
        required=False,
        initial=value if slot["fixed"] else None,
        widget=forms.NumberInput({"placeholder": value}),
    )


class SlotsForm(forms.Form):
    """The dice and results of one entry, for the GM to change."""

    def __init__(self, slots: Iterable[Mapping[str, Any]], data: Any = None) -> None:
        super().__init__(data)
        self.fields = {SLOT_PREFIX + slot["key"]: slot_field(slot) for slot in slots}

    def values(self) -> dict[str, int | None]:
        return {name.removeprefix(SLOT_PREFIX): value for name, value in self.cleaned_data.items()}


class Folding(forms.BaseForm):
    folded: Sequence[str] = ()  # the fields shown under "More"

    def folded_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.folded if name in self.fields]

    def unfolded(self) -> bool:
        return any(field.errors for field in self.folded_fields())


class RollForm(Folding, forms.Form):
    """A form whose action rolls dice. The GM may type the faces in, or preview the result and edit it."""

    hidden = forms.BooleanField(label=_("Hidden roll"), required=False)
    faces = FacesField.optional(max_length=200)
    folded: Sequence[str] = ("hidden", "faces")

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.viewer = viewer
        if not viewer.is_gm:
            del self.fields["faces"]

    def set_choices(self, name: str, choices: Iterable[tuple[Any, Any]]) -> None:
        cast(forms.ChoiceField, self.fields[name]).choices = list(choices)

    def unfolded(self) -> bool:
        return self.is_bound and any(field.errors or field.data for field in self.folded_fields())
