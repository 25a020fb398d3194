"""The editor of a random table."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.posts import MarkdownField
from campaigns.viewer import Viewer
from rules.errors import RuleError
from rules.tables import reading
from rules.text import name_key
from story.tables.models import RandomTable
from story.tables.selectors import habitats, table_cards
from world.forms import FoldedForm, named, ticks
from world.selectors.places import known_places, known_territories


class TableForm(FoldedForm):
    name = forms.CharField(label=_("Title"), max_length=120, required=False)
    text = MarkdownField(
        longest=reading.MOST_LETTERS,
        help_text=_(
            "One row on each line, with or without numbers such as 1-3. Dice such as 2d6 are rolled. "
            "[[Name]] is another table, an item, a creature or a link; 1d4 [[Name]] says how many."
        ),
    )
    shared = forms.BooleanField(label=_("Players may roll it too, without seeing its rows"), required=False)

    folded = ("area_ids",)

    def __init__(self, viewer: Viewer, data: Any, table: RandomTable | None, area_id: str = "") -> None:
        settled = [each.area_id for each in habitats(viewer) if table and each.table_id == table.pk]
        initial = {"name": table.name, "text": table.text, "shared": not table.hidden} if table else {}
        super().__init__(data, initial={**initial, "area_ids": settled or [area_id]})
        self.fields["text"].label = _("The list")
        sample = _("d6; 1-3 Nothing; 4-5 2d6 crows; 6 A stranger")
        self.fields["text"].widget.attrs["placeholder"] = sample.replace("; ", "\n")
        if areas := named([*known_territories(viewer), *known_places(viewer)]):
            self.fields["area_ids"] = ticks(_("It gives the random encounters of"), areas, required=False)
        others = (card for card in table_cards(viewer) if not table or card.id != table.pk)
        self.taken = {name_key(card.name) for card in others} - {name_key(table.name if table else "")}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("name") == "" and "text" in data:
            with suppress(RuleError):
                data["name"] = reading.read(data["text"]).title[:120]
        if data.get("name") == "":
            self.add_error("name", _("Give the table a title."))
        elif set(data.get("name", "")) & set("[]|"):
            self.add_error("name", _("A title with [, ] or | cannot be linked to."))
        elif "name" in data and name_key(data["name"]) in self.taken:
            self.add_error("name", _("Another table has this title."))
        return data

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {name: data.get(name) for name in ("name", "text", "area_ids")} | {
            "hidden": not data["shared"]
        }


class AreaForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any, area_id: str) -> None:
        super().__init__(data)
        self.fields["table_id"] = forms.ChoiceField(
            label=_("Random encounters here come from"),
            choices=[
                ("", _("The game's own table")),
                *((card.id, card.name) for card in table_cards(viewer)),
            ],
            initial=next((each.table_id for each in habitats(viewer) if each.area_id == area_id), ""),
            required=False,
        )
