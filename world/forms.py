"""What the forms of the world share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import Model
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import Folding
from campaigns.memory import remembered
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.selectors import party_of
from rules.text import fold


def named(rows: Iterable[Model]) -> list[tuple[str, str]]:
    return sorted(((row.pk, str(row)) for row in rows), key=lambda pair: fold(pair[1]))


def optional_row(label: Text, rows: Iterable[Model], blank: Text = "—") -> forms.Field:
    """Cleans to an id, or None."""
    choices = [("", blank), *named(rows)]
    return forms.TypedChoiceField(label=label, choices=choices, required=False, empty_value=None)


def ticks(label: Text, choices: list[tuple[str, str]], **options: Any) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label, choices=choices, widget=forms.CheckboxSelectMultiple, **options
    )


@remembered
def _party(viewer: Viewer) -> list[tuple[str, str]]:
    return named(party_of(viewer))


def party_field(viewer: Viewer, only: str = "", label: Text = _("Characters")) -> forms.Field:
    """Everyone is ticked, unless `only` names one of them."""
    party = _party(viewer)
    chosen = [pk for pk, _name in party if pk == only] or [pk for pk, _name in party]
    errors = {"required": _("Choose at least one living character.")}
    return ticks(label, party, initial=chosen, error_messages=errors)


class FoldedForm(Folding, forms.Form):
    def add_columns(self, model: type[Model], *names: str) -> None:
        """Fields like these columns. The form never saves: an action does."""
        self.fields.update(forms.fields_for_model(model, list(names)))
        for field in self.fields.values():
            if isinstance(field.widget, forms.Textarea):
                field.widget.attrs["rows"] = 3
