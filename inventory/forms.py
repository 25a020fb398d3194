"""A form for one row of the catalogue, made from its table."""

from collections.abc import Iterable
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import flatten_fieldsets
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import Folding
from campaigns.viewer import Viewer
from campaigns.words import Text
from inventory.models.catalogue import ITEMS, CatalogueRow, Spec, sections_of
from inventory.selectors import rules_for

_OF_EVERY_ROW = ("name_ru", "name_en", "description_ru", "description_en", "picture")
_PLAIN = {"name": _("Title"), "description": _("Description"), "attack": _("Natural attack")}


def kinds_for(viewer: Viewer) -> dict[str, Any]:
    """The kinds of item that this viewer may describe, with their names."""
    model = rules_for(viewer.campaign.system).catalogue
    kinds = cast(Any, model)._meta.get_field("kind").choices
    return {kind: label for kind, label in kinds if viewer.is_gm or kind not in model.secret_kinds}


class SpecForm(Folding, forms.ModelForm):
    """Edits a spec, and saves nothing.

    Texts in the reader's other language fold away while they are empty. For an item, so does whatever
    its game's `form_columns` does not list for its kind.
    """

    def __init__(self, request: HttpRequest, viewer: Viewer, spec: Spec) -> None:
        self.table: type[CatalogueRow] = self._meta.model
        data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
        super().__init__(data, files, instance=self.table.of(spec))
        self.base, self.columns = spec, list(self.fields)
        self.relations = [relation.name for relation in self.table._meta.many_to_many]
        for name in self.relations:
            field: Any = self.fields[name]
            field.to_field_name = "key"
            field.widget = forms.CheckboxSelectMultiple(choices=field.choices)
            keys = [row.get("key") for row in spec.get(name, ())]
            self.initial[name] = list(field.queryset.filter(key__in=keys))
        for name, field_ in self.fields.items():
            if self._column(name).has_default():
                field_.required = False
            if isinstance(field_.widget, forms.Textarea):
                field_.widget.attrs["rows"] = 2
        other = other_language(self.columns)
        if self.table.section == ITEMS:
            kind = cast(forms.ChoiceField, self.fields["kind"])
            kind.choices, kind.required = list(kinds_for(viewer).items()), False
            self.folded = self._minor_columns(viewer.campaign.system, spec["kind"])
        else:
            self.folded = []
        self.folded += [name for name in other if not spec.get(name) and name not in self.folded]
        self._plain_labels(other)

    def _column(self, name: str) -> Any:
        return self.table._meta.get_field(name)

    def _minor_columns(self, system: str, kind: str) -> list[str]:
        shown = {*_OF_EVERY_ROW, *rules_for(system).form_columns.get(kind, self.columns)} - {"kind"}
        return [name for name in self.columns if name not in shown]

    def _plain_labels(self, other: list[str]) -> None:
        """With its twin folded away, a text need not say which language it is in."""
        for name in set(other) & set(self.folded):
            stem = name.rpartition("_")[0]
            if stem in _PLAIN:
                self.fields[f"{stem}_{get_language()}"].label = _PLAIN[stem]

    def groups(self) -> list[tuple[Text | None, list[forms.BoundField]]]:
        """As admin sets the table's columns out."""
        fieldsets = admin.site.get_model_admin(self.table).get_fieldsets(HttpRequest())
        return [
            (group[0], [self[name] for name in flatten_fieldsets([group]) if name not in self.folded])
            for group in fieldsets
        ]

    def clean(self) -> None:
        """An emptied number goes back to its default, or for the kind, to what it was."""
        for name in set(self.columns).intersection(self.cleaned_data) - set(self.relations):
            if self.cleaned_data[name] in (None, ""):
                is_kind = name == "kind" and name in self.base
                self.cleaned_data[name] = self.base[name] if is_kind else self._column(name).get_default()

    def add_error(self, field: str | None, error: Any) -> None:
        """A missing name is asked for in the reader's language."""
        if "name_ru" in self.folded and "name_ru" in (errors := getattr(error, "error_dict", {})):
            errors["name_en"] = errors.pop("name_ru")
        super().add_error(field, error)

    def spec(self) -> Spec:
        values = {name: self.cleaned_data[name] for name in self.columns}
        values |= {name: [row.spec() for row in values[name]] for name in self.relations}
        return self.table.filled(self.base | values)


def other_language(names: Iterable[str]) -> list[str]:
    """Of these columns, the texts that are not in the reader's language."""
    return [name for name in names if name.endswith("_ru" if get_language() == "en" else "_en")]


def spec_form(
    request: HttpRequest, viewer: Viewer, spec: Spec, section: str, **extra: forms.Field
) -> SpecForm:
    """`extra` are fields that are not the row's own, such as a quantity."""
    table = sections_of(viewer.campaign.system)[section]
    form = cast(Any, forms.modelform_factory(table, SpecForm, fields="__all__"))(request, viewer, spec)
    form.fields.update(extra)
    return form
