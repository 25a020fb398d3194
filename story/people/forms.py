from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.pictures.fields import PictureNameField
from campaigns.viewer import Viewer
from combat.game import game_of
from inventory.models.catalogue import Spec
from rules.text import fold
from scenes.models import Side
from scenes.preparing.listing import SIDES
from scenes.selectors import library_for, views_for
from story.people.models import Person, Tie
from story.people.selectors import person_cards, sheet_of
from world.forms import FoldedForm, named, optional_row
from world.selectors.places import known_factions, known_places

ORDINARY = "-"  # no key of the bestiary


class PersonForm(FoldedForm):
    """For someone new, all but the name is folded away."""

    def __init__(
        self, viewer: Viewer, data: Any, files: Any, person: Person, *, met: bool | None = None
    ) -> None:
        """`met` is for someone new: whether the players meet them at once, unless the GM says otherwise."""
        super().__init__(data, files, initial={**vars(person), "met": met})
        self.add_columns(Person, "name", "guise")
        self.fields["name"].widget.attrs["autocomplete"] = "off"
        self.fields["guise"].widget.attrs |= {
            "placeholder": _("Such as: a man in a grey coat"),
            "autocomplete": "off",
        }
        self.fields["guise"].help_text = _("The true name stays a secret until you reveal it.")
        if met is not None:
            self.fields["met"] = forms.BooleanField(label=_("The players meet them now"), required=False)
            self.folded = ("portrait", "text", "notes", "place_id", "faction_id")
        self.fields["portrait"] = PictureNameField(square=True)
        self.add_columns(Person, "text", "notes")
        self.fields["place_id"] = optional_row(_("Where"), known_places(viewer))
        self.fields["faction_id"] = optional_row(_("Faction"), known_factions(viewer))

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("guise") and fold(data["guise"]) == fold(data.get("name", "")):
            data["guise"] = ""
        return data


class TieForm(FoldedForm):
    def __init__(self, viewer: Viewer, data: Any, tie: Tie) -> None:
        super().__init__(data, initial={**vars(tie), "to": tie.other_id or tie.place_id})
        self.add_columns(Tie, "label")
        self.fields["label"].widget.attrs["placeholder"] = _("owes money to, is hiding in, is the sister of")
        self.people = {key: card.name for key, card in person_cards(viewer).items() if key != tie.person_id}
        groups = [(_("People"), list(self.people.items())), (_("Places"), named(known_places(viewer)))]
        self.fields["to"] = forms.ChoiceField(
            label=_("With whom, or where"), choices=[("", "—"), *(group for group in groups if group[1])]
        )
        self.add_columns(Tie, "hidden")

    def columns(self) -> dict[str, Any]:
        data = dict(self.cleaned_data)
        to = data.pop("to")
        return data | {
            "other_id": None,
            "place_id": None,
            "other_id" if to in self.people else "place_id": to,
        }


class SheetForm(forms.Form):
    """It asks nothing of someone who has a sheet."""

    def __init__(self, viewer: Viewer, data: Any, person: Person) -> None:
        super().__init__(data)
        self.game = game_of(viewer)
        if not sheet_of(person):
            self.rows = {row.key: row for row in sorted(self.game.bestiary.objects.all(), key=str)}
            choices = [(ORDINARY, _("An ordinary person")), *((k, str(row)) for k, row in self.rows.items())]
            self.fields["creature"] = forms.ChoiceField(label=_("A sheet from the bestiary"), choices=choices)

    def spec(self) -> Spec | None:
        key = self.cleaned_data.get("creature")
        if key != ORDINARY:
            return self.rows[key].spec() if key else None
        usual = {name: field.initial for name, field in self.game.numbers().fields.items()}
        unarmed = {name: False for name, value in usual.items() if value is None or value is True}
        return self.game.creature(usual | unarmed | {"name": ""})


class SideForm(SheetForm):
    def __init__(self, viewer: Viewer, data: Any, person: Person, side: Side = Side.FOES) -> None:
        super().__init__(viewer, data, person)
        self.fields["side"] = forms.TypedChoiceField(
            label=_("Side"),
            choices=sorted((each.value, label) for each, label in SIDES.items()),
            coerce=int,
            initial=side.value,
            widget=forms.RadioSelect,
        )
        self.order_fields(["side"])


class PlaceForm(SideForm):
    def __init__(self, viewer: Viewer, data: Any, person: Person) -> None:
        super().__init__(viewer, data, person, Side.PARTY)
        opened = [view.stage.scene.id for view in views_for(viewer)]
        self.fields["scene"] = forms.ChoiceField(
            label=_("Scene"), choices=[("", "—"), *named(library_for(viewer))], initial=next(iter(opened), "")
        )
        self.order_fields(["scene", "side"])
