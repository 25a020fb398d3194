"""The GM's forms for a fight in any game."""

from typing import Any

from django import forms
from django.forms.boundfield import BoundWidget
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from characters.models import Status
from characters.selectors import known_to, leftovers
from combat.field import likely_fighters
from combat.game import game_of
from combat.limits import MOST_AT_ONCE
from combat.selectors import fighting
from inventory.models.catalogue import Spec
from rules.grid import Cell
from scenes.selectors import view_for


def target_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Target"),
        error_messages={
            "required": _("Choose a target."),
            "invalid_choice": _("That target is no longer here."),
        },
    )


def cell_fields(size: Cell) -> dict[str, forms.Field]:
    """`x` and `y`, as a tap on the scene sends them."""
    off = dict.fromkeys(("min_value", "max_value"), _("That cell is off the grid."))
    return {
        name: forms.IntegerField(
            min_value=0, max_value=cells - 1, widget=forms.HiddenInput, error_messages=off
        )
        for name, cells in zip("xy", size, strict=True)
    }


def sight_fields() -> dict[str, forms.Field]:
    """For saying otherwise than the scene does. The keys are those that `combat.targets.measure` reads."""
    answers = [("", _("As on the scene")), ("yes", _("Yes")), ("no", _("No"))]
    labels = {"poor_light": _("Poor light"), "cover": _("Cover")}
    return {
        name: forms.ChoiceField(label=label, choices=answers, required=False)
        for name, label in labels.items()
    }


class JoinForm(RollForm):
    """Who joins. A subclass says where new NPCs come from."""

    characters = forms.MultipleChoiceField(
        label=_("Characters"), widget=forms.CheckboxSelectMultiple, required=False
    )
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=MOST_AT_ONCE, initial=1)
    unseen = forms.BooleanField(label=_("The players do not see them yet"), required=False)

    def __init__(self, viewer: Viewer, data: Any, scene_id: str = "") -> None:
        present = list(fighting(viewer).values_list("pk", flat=True))
        outside = list(
            known_to(viewer)
            .filter(status=Status.ACTIVE)
            .exclude(pk__in=present)
            .order_by("is_npc", "name", "tag")
        )
        view = view_for(viewer, scene_id)
        ticked = likely_fighters(view.stage) if view else [c.pk for c in outside if not c.is_npc]
        super().__init__(viewer, data, initial={"characters": [] if present else ticked})
        self.leftovers = set(leftovers(viewer).values_list("pk", flat=True)).difference(
            view.pieces if view else ()
        )
        self.set_choices("characters", [(character.pk, str(character)) for character in outside])
        del self.fields["hidden"]
        if not outside:
            del self.fields["characters"]
        self.order_fields([name for name in self.fields if name not in ("count", "unseen")])

    def boxes(self, *, left_over: bool) -> list[BoundWidget]:
        return [box for box in self["characters"] if (box.data["value"] in self.leftovers) == left_over]

    def creature(self) -> Spec | None:
        raise NotImplementedError

    def arguments(self) -> dict[str, Any]:
        data, creature = self.cleaned_data, self.creature()
        return {
            "character_ids": data.get("characters", []),
            "creatures": [creature] * data["count"] if creature else [],
            "hidden": data["unseen"],
        }


class BestiaryForm(JoinForm):
    def __init__(self, viewer: Viewer, data: Any, scene_id: str = "") -> None:
        super().__init__(viewer, data, scene_id)
        self.fields["creature"] = forms.ModelChoiceField(
            game_of(viewer).bestiary.objects.all(),
            label=_("From the bestiary"),
            to_field_name="key",
            empty_label=_("Nobody"),
            required=False,
        )
        self.order_fields(["characters", "creature"])

    def creature(self) -> Spec | None:
        row = self.cleaned_data["creature"]
        return row and row.spec()


class NumbersForm(JoinForm):
    def __init__(self, viewer: Viewer, data: Any, scene_id: str = "") -> None:
        super().__init__(viewer, data, scene_id)
        self.numbers = game_of(viewer).numbers().fields
        self.fields.update(self.numbers)
        self.order_fields([name for name in self.fields if name not in ("count", "unseen")])

    def creature(self) -> Spec:
        return game_of(self.viewer).creature({name: self.cleaned_data[name] for name in self.numbers})


class InitiativeForm(forms.Form):
    initiative = forms.IntegerField(
        label=_("Initiative"), min_value=-1000, max_value=1000, widget=forms.NumberInput({"autofocus": True})
    )
