"""The forms of a Horror fight. Each asks only what the scene, if there is one, cannot say."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from characters.selectors import Card
from combat.forms import cell_fields, sight_fields, target_field
from combat.horror.actions.throws import Aim
from rules.grid import Cell

FARTHEST = 1000


def _cells(label: Any, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=FARTHEST, **options)


class DeedForm(RollForm):
    situation = forms.IntegerField(
        label=_("Situation, percent"), min_value=-100, max_value=100, required=False
    )

    folded = ("situation", "poor_light", "cover", *RollForm.folded)

    def __init__(self, viewer: Viewer, data: Any, **initial: Any) -> None:
        super().__init__(viewer, data, initial=initial)
        if not viewer.is_gm:
            del self.fields["hidden"]

    def answers(self) -> dict[str, Any]:
        """What is valid so far, for the forecast."""
        self.is_valid()
        return self.cleaned_data if self.is_bound else dict(self.initial)


class TargetForm(DeedForm):
    target = target_field()
    distance = _cells(_("Distance, cells"), required=False)

    def __init__(
        self,
        viewer: Viewer,
        data: Any,
        cards: list[Card],
        *,
        without: tuple[str, ...] = (),
        overrules: bool = False,
    ) -> None:
        super().__init__(viewer, data, target=cards[0].id if cards else "")
        self.set_choices("target", [(card.id, card.name) for card in cards])
        for name in without:
            del self.fields[name]
        if overrules:
            self.fields |= sight_fields()

    def options(self) -> dict[str, Any]:
        data = self.cleaned_data
        said = {name: data[name] for name in sight_fields() if data.get(name)}
        return {
            "target_id": data["target"],
            "distance": data.get("distance"),
            "situation": data["situation"] or 0,
            **said,
        }


class CellThrowForm(DeedForm):
    def __init__(self, viewer: Viewer, data: Any, size: Cell, **initial: Any) -> None:
        super().__init__(viewer, data, **initial)
        self.fields |= cell_fields(size)

    def aim(self) -> Aim:
        data = self.cleaned_data
        return {"cell": [data["x"], data["y"]], "situation": data["situation"] or 0}


class TypedThrowForm(DeedForm):
    distance = _cells(_("Distance, cells"))

    def __init__(self, viewer: Viewer, data: Any, cards: list[Card], distance: int) -> None:
        self.cards = cards
        super().__init__(viewer, data, distance=distance)
        self.fields |= {f"near-{card.id}": _cells(card.name, required=False) for card in cards}

    def near_fields(self) -> list[forms.BoundField]:
        return [self[f"near-{card.id}"] for card in self.cards]

    def aim(self) -> Aim:
        data = self.cleaned_data
        near = {card.id: cells for card in self.cards if (cells := data[f"near-{card.id}"]) is not None}
        return {"distance": data["distance"], "near": near, "situation": data["situation"] or 0}
