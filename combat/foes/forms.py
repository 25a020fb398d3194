"""Choosing foes for a scene."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from characters import game as characters
from characters.briefing import Briefing
from combat.game import game_of
from combat.limits import MOST_AT_ONCE
from inventory.models import CatalogueRow
from inventory.models.catalogue import Spec
from inventory.selectors import rules_for
from scenes.preparing.forms import FoeForm


@dataclass(frozen=True)
class Listed:
    row: CatalogueRow
    briefing: Briefing
    count: forms.BoundField


class BestiaryFoes(FoeForm):
    """A count for each row of the bestiary."""

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        self.viewer, bestiary = viewer, game_of(viewer).bestiary
        rows = bestiary.objects.prefetch_related(*(each.name for each in bestiary._meta.many_to_many))
        self.rows = {f"count-{row.key}": row for row in sorted(rows, key=str)}
        for name, row in self.rows.items():
            self.fields[name] = forms.IntegerField(
                label=str(row),
                min_value=0,
                max_value=MOST_AT_ONCE,
                required=False,
                widget=forms.NumberInput({"placeholder": "0", "aria-label": str(row)}),
            )

    def listed(self) -> list[Listed]:
        specs = {name: row.spec() for name, row in self.rows.items()}
        keys = {key for spec in specs.values() for key in spec.get("gear", ())}
        catalogue = rules_for(self.viewer.campaign.system).catalogue.objects
        gear = {row.key: row.spec() for row in catalogue.filter(key__in=keys)}
        carried = {name: [gear[k] for k in spec.get("gear", ()) if k in gear] for name, spec in specs.items()}
        brief = characters.game_of(self.viewer).briefing
        return [
            Listed(row, brief(self.viewer, specs[name], carried[name]), self[name])
            for name, row in self.rows.items()
        ]

    def creatures(self) -> list[Spec]:
        counts = ((row, self.cleaned_data[name]) for name, row in self.rows.items())
        return [spec for row, count in counts if count for spec in [row.spec()] * count]


class NumbersFoes(FoeForm):
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=MOST_AT_ONCE, initial=1)

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        self.viewer, self.numbers = viewer, game_of(viewer).numbers().fields
        self.fields.update(self.numbers)
        self.order_fields([*self.numbers, "count"])

    def creatures(self) -> list[Spec]:
        numbers = {name: self.cleaned_data[name] for name in self.numbers}
        return [game_of(self.viewer).creature(numbers)] * self.cleaned_data["count"]
