"""An anomaly on a scene's cells."""

from copy import deepcopy
from typing import Any, Required

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from campaigns.models.shapes import Shape, record
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, word
from characters.zone.figure import ZoneFigure
from inventory.models.catalogue import Spec
from inventory.models.shapes import spec_keys
from rules.zone.anomalies import AnomalyWhy, Category
from rules.zone.harm import HarmKind
from rules.zone.terms import Difficulty
from scenes.zone.hazards import ZoneHazard
from world.zone import anomalies
from world.zone.anomaly_form import LETHAL, UNNAMED, AnomalyForm, label_of
from world.zone.models import ZoneAnomaly

KEPT = "kept:"


def copy_of(choice: str, category: str, kept: Spec | None = None) -> Spec:
    """The copy that is `kept`, a row of the table or a bare kind of harm, with the GM's category."""
    row = None if kept else ZoneAnomaly.objects.filter(key=choice).first()
    if not (kept or row or choice.startswith(UNNAMED)):
        raise Refusal(_("That anomaly is no longer in the table. Choose another."), "anomaly")
    spec = dict(kept or (row.spec() if row else {"harm": choice.removeprefix(UNNAMED)}))
    if category:
        spec |= {"always_lethal": category == LETHAL, "category": "" if category == LETHAL else category}
    return {name: value for name, value in spec.items() if value}


class SceneAnomaly(ZoneHazard):
    type, look, title = "anomaly", "anomaly", _("Anomaly")
    noticing, escaping = AnomalyWhy.NOTICE, AnomalyWhy.ESCAPE

    def shape(self) -> dict[str, Shape]:
        keys = spec_keys(ZoneAnomaly) | {"harm": Required[HarmKind]}
        return {"anomaly": record("AnomalyCopy", keys, total=False), **super().shape()}

    def fields(self, viewer: Viewer, spec: Spec) -> dict[str, forms.Field]:
        kept = [(KEPT, label_of(ZoneAnomaly.of(spec["anomaly"])))] if spec else []
        rows = [(row.key, label_of(row)) for row in ZoneAnomaly.objects.all()]
        unnamed = (_("Unnamed"), [(UNNAMED + kind, word(kind)) for kind in HarmKind])
        return {
            "anomaly": forms.ChoiceField(label=_("Anomaly"), choices=[*kept, *rows, unnamed]),
            "category": deepcopy(AnomalyForm.base_fields["category"]),
            **super().fields(viewer, spec),
        }

    def spec_from(self, answers: dict[str, Any], spec: Spec) -> Spec:
        kept = spec["anomaly"] if answers["anomaly"] == KEPT else None
        anomaly = copy_of(answers["anomaly"], answers["category"], kept)
        return {"anomaly": anomaly, "difficulty": answers["difficulty"]}

    def name(self, spec: Spec) -> Text:
        return anomalies.title_of(spec["anomaly"])

    def figures(self, spec: Spec) -> Text:
        anomaly = spec["anomaly"]
        category = [Category(anomaly["category"])] if anomaly.get("category") else []
        harm: list[object] = [HarmKind(anomaly["harm"]), *category]
        harm = [_("Always lethal")] if anomaly.get("always_lethal") else harm
        return listed([*harm, Difficulty(spec["difficulty"])], " · ")

    def strike(self, act: Act, figure: ZoneFigure, spec: Spec, name: Text) -> None:
        anomalies.strike(
            act, figure, spec["anomaly"], anomalies.disclose(act, [figure], spec["anomaly"], name)
        )
