"""Anomalies and hot spots that lie on the map."""

from django.utils.translation import gettext_lazy as _

from characters.zone.forms.harm import HotSpotForm
from world.map.forms.features import HazardForm
from world.zone.anomaly_form import AnomalyForm


class PlacedAnomaly(HazardForm):
    type, title, route = "anomaly", _("Anomaly"), "zone-anomaly"
    answers = ("anomaly", "category")

    def prepare(self) -> None:
        dialog = AnomalyForm(self.viewer, None, [], [])
        self.fields |= {name: dialog.fields[name] for name in self.answers}
        super().prepare()


class PlacedHotSpot(HazardForm):
    type, title, route = "hot-spot", _("Hot spot"), "zone-hot-spot"
    answers = ("amount",)

    amount = HotSpotForm.base_fields["amount"]
