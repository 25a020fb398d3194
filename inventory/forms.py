"""A form for one item, made from its game's catalogue model."""

from typing import Any, cast

from django import forms
from django.utils.translation import get_language

from campaigns.forms.base import Folding
from campaigns.models.tracked import as_json
from campaigns.viewer import Viewer
from inventory.models.catalogue import Spec
from inventory.selectors import rules_for


def kinds_for(viewer: Viewer) -> dict[str, Any]:
    """The kinds of item that this viewer may describe, with their names."""
    model = rules_for(viewer.campaign.system).catalogue
    kinds = cast(Any, model)._meta.get_field("kind").choices
    return {kind: label for kind, label in kinds if viewer.is_gm or kind not in model.secret_kinds}


class SpecForm(Folding, forms.ModelForm):
    """Edits a spec, and saves nothing.

    A game's `form_columns` lists the columns that matter for each kind; the rest fold away.
    """

    def __init__(self, viewer: Viewer, data: Any, spec: Spec) -> None:
        model = self._meta.model
        super().__init__(data, instance=model.of(spec))
        self.base, self.columns = spec, list(self.fields)
        self.relations = [relation.name for relation in model._meta.many_to_many]
        for name in self.relations:
            field: Any = self.fields[name]
            field.to_field_name = "key"
            field.widget = forms.CheckboxSelectMultiple(choices=field.choices)
            keys = [row.get("key") for row in spec.get(name, ())]
            self.initial[name] = list(field.queryset.filter(key__in=keys))
        for field_ in self.fields.values():
            if isinstance(field_, forms.IntegerField | forms.TypedChoiceField):
                field_.required = False
            if isinstance(field_.widget, forms.Textarea):
                field_.widget.attrs["rows"] = 2
        cast(forms.ChoiceField, self.fields["kind"]).choices = list(kinds_for(viewer).items())
        self.folded = self._minor_columns(viewer.campaign.system, spec["kind"])

    def _minor_columns(self, system: str, kind: str) -> list[str]:
        other_language = "description_ru" if get_language() == "en" else "description_en"
        by_kind = rules_for(system).form_columns
        shown = {"name_ru", "name_en", "description_ru", "description_en", *by_kind.get(kind, self.columns)}
        return [name for name in self.columns if name not in shown - {"kind", other_language}]

    def clean(self) -> None:
        """An emptied number goes back to its default, or for the kind, to what it was."""
        for name in set(self.columns).intersection(self.cleaned_data) - set(self.relations):
            if self.cleaned_data[name] in (None, ""):
                column = self._meta.model._meta.get_field(name)
                self.cleaned_data[name] = self.base["kind"] if name == "kind" else column.get_default()

    def spec(self) -> Spec:
        values = {name: self.cleaned_data[name] for name in self.columns}
        values |= {name: [row.spec() for row in values[name]] for name in self.relations}
        return as_json({name: value for name, value in (self.base | values).items() if value})


def spec_form(viewer: Viewer, data: Any, spec: Spec, **extra: forms.Field) -> SpecForm:
    """`extra` are fields that are not the item's own, such as a quantity."""
    model = rules_for(viewer.campaign.system).catalogue
    form = cast(Any, forms.modelform_factory(model, SpecForm, fields="__all__"))(viewer, data, spec)
    form.fields.update(extra)
    return form
