"""Anomalies and hot spots that lie on the map."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from characters.zone.forms.harm import HotSpotForm
from inventory.models.catalogue import Spec
from rules.zone.terms import Difficulty
from scenes.zone.hazards import HotSpot
from world.map.forms.features import HazardForm
from world.models import Place
from world.zone.anomaly_form import AnomalyForm, choice_of
from world.zone.scene_anomalies import SceneAnomaly, copy_of


class PlacedAnomaly(HazardForm):
    """Its hazard also holds a "spec": a copy of the row. A pin without one follows the table by key."""

    type, title, route = "anomaly", _("Anomaly"), "zone-anomaly"
    answers = ("anomaly", "category")
    field_title = _("Anomaly field")

    def prepare(self) -> None:
        self.dialog = AnomalyForm(self.viewer, None, [], [])
        self.fields |= {name: self.dialog.fields[name] for name in self.answers}
        super().prepare()

    @classmethod
    def answers_of(cls, place: Place) -> dict[str, Any]:
        return {**place.hazard["answers"], "anomaly": choice_of(place)}

    @classmethod
    def on_cells(cls, place: Place) -> Spec:
        answers = place.hazard["answers"]
        anomaly = copy_of(answers["anomaly"], answers["category"], place.hazard.get("spec"))
        return {"type": SceneAnomaly.type, "anomaly": anomaly, "difficulty": Difficulty.NORMAL.value}

    def values(self) -> dict[str, Any]:
        values = super().values()
        answers = values["hazard"]["answers"]
        spec = self.dialog.spec_of(answers["anomaly"])
        if "key" in spec:
            answers["anomaly"], values["hazard"]["spec"] = spec["key"], spec
        return values


class PlacedHotSpot(HazardForm):
    type, title, route = "hot-spot", _("Hot spot"), "zone-hot-spot"
    answers = ("amount",)

    amount = HotSpotForm.base_fields["amount"]
    field_title = _("Poisoned ground")

    @classmethod
    def on_cells(cls, place: Place) -> Spec:
        return {"type": HotSpot.type, **cls.answers_of(place), "difficulty": Difficulty.NORMAL.value}
