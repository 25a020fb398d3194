from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from scenes.selectors import library_for
from story.clues.models import Clue, ClueSpot
from story.clues.selectors import clue_cards
from world.forms import FoldedForm, named

GONE = {"invalid_choice": _("That is no longer there.")}


def _way() -> forms.Field:
    return forms.ChoiceField(
        label=_("How it is found"),
        choices=ClueSpot.Way.choices,
        initial=ClueSpot.Way.SEARCH,
        widget=forms.RadioSelect,
    )


def _scene(viewer: Viewer, *, required: bool) -> forms.Field:
    choices = [("", "—"), *named(library_for(viewer))]
    return forms.ChoiceField(label=_("Scene"), choices=choices, required=required, error_messages=GONE)


class ClueForm(FoldedForm):
    """A new clue can go straight into a scene."""

    def __init__(self, viewer: Viewer, data: Any, files: Any, clue: Clue | None) -> None:
        super().__init__(data, files, initial=clue.as_row() if clue else {})
        self.add_columns(Clue, "name", "text", "picture", "notes", "conclusion")
        self.fields["notes"].help_text = _("Only you see this, and the conclusion.")
        self.fields["conclusion"].widget.attrs |= {"list": "conclusions", "autocomplete": "off"}
        if clue is None and library_for(viewer):
            self.fields |= {"scene_id": _scene(viewer, required=False), "way": _way()}

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        return {name: values.pop(name) for name in ("scene_id", "way") if name in values} | {"values": values}


class SpotForm(FoldedForm):
    """It asks for whichever is not known yet: the scene, or the clue."""

    def __init__(self, viewer: Viewer, data: Any, scene_id: str, clue_id: str, spot: ClueSpot | None) -> None:
        super().__init__(data, initial=spot.as_row() if spot else {})
        if not scene_id:
            self.fields["scene_id"] = _scene(viewer, required=True)
        if not clue_id:
            if prepared := [(card.id, card.name) for card in clue_cards(viewer).values() if not card.found]:
                self.fields["clue_id"] = forms.ChoiceField(
                    label=_("A clue"),
                    choices=[("", _("New clue")), *prepared],
                    required=False,
                    error_messages=GONE,
                )
            self.add_columns(Clue, "name", "text", "notes")
            self.fields["name"].required = not (data and data.get("clue_id"))
        self.fields["way"] = _way()
        self.add_columns(ClueSpot, "label")
        self.fields["label"].help_text = _(
            "What the players tap while it lies there, such as “A torn envelope”."
        )

    def arguments(self) -> dict[str, Any]:
        given = dict(self.cleaned_data)
        return {
            "values": {name: given.pop(name) for name in ("name", "text", "notes") if name in given},
            **given,
        }
