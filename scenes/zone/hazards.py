"""Zone's hot spots and traps, and the checks that they share with anomalies."""

from enum import Enum
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act
from campaigns.models.shapes import Positive, Shape
from campaigns.viewer import Viewer
from campaigns.words import Text, choices, listed
from characters.zone.actions import dose, hazards
from characters.zone.figure import ZoneFigure
from characters.zone.forms.hazards import amount_field
from characters.zone.narration import tell_check
from inventory.models.catalogue import Spec
from rules.zone import anomalies
from rules.zone.harm import HarmKind
from rules.zone.terms import Difficulty, Stat, Why
from scenes.hazards.kinds import HazardKind


class ZoneHazard(HazardKind[ZoneFigure]):
    """Perception notices it, and Agility escapes it."""

    system = "zone"
    noticing: ClassVar[Enum] = Why.CHECK
    escaping: ClassVar[Enum] = Why.CHECK

    def shape(self) -> dict[str, Shape]:
        return {"difficulty": Difficulty}

    def fields(self, viewer: Viewer, spec: Spec) -> dict[str, forms.Field]:
        usual = spec.get("difficulty", Difficulty.NORMAL)
        return {
            "difficulty": forms.ChoiceField(label=_("Difficulty"), choices=choices(Difficulty), initial=usual)
        }

    def notices(self, act: Act, figure: ZoneFigure, spec: Spec, label: Text) -> bool | None:
        if not act.settings.notice_anomalies:
            return None
        check = anomalies.notice(figure.body, act.dice, Difficulty(spec["difficulty"]), self.noticing)
        tell_check(act, figure.character, label, check, to=GM)
        return check.success

    def escape_check(self, settings: Any, spec: Spec) -> tuple[str, str] | None:
        return (f"stat-{Stat.AGILITY}", spec["difficulty"]) if settings.escape_anomalies else None

    def escapes(self, act: Act, figure: ZoneFigure, spec: Spec) -> bool:
        check = anomalies.escape(figure.body, act.dice, Difficulty(spec["difficulty"]), self.escaping)
        return hazards.tell_save(act, figure, Stat.AGILITY, check)


class HotSpot(ZoneHazard):
    type, look, title = "hot_spot", "hot_spot", _("Hot spot")

    def shape(self) -> dict[str, Shape]:
        return {"amount": Positive, **super().shape()}

    def fields(self, viewer: Viewer, spec: Spec) -> dict[str, forms.Field]:
        return {
            "amount": amount_field(_("Dose"), initial=spec.get("amount", 50)),
            **super().fields(viewer, spec),
        }

    def figures(self, spec: Spec) -> Text:
        return listed([listed([_("Dose"), spec["amount"]], " "), Difficulty(spec["difficulty"])], " · ")

    def escape_check(self, settings: Any, spec: Spec) -> None:
        """Nobody outruns radiation."""

    def strike(self, act: Act, figure: ZoneFigure, spec: Spec, name: Text) -> None:
        dose.irradiate(act, figure, spec["amount"])


class ZoneTrap(ZoneHazard):
    type, look, title, once = "zone_trap", "trap", _("Trap"), True

    def shape(self) -> dict[str, Shape]:
        return {"amount": Positive, "harm": HarmKind, **super().shape()}

    def fields(self, viewer: Viewer, spec: Spec) -> dict[str, forms.Field]:
        harm = spec.get("harm", HarmKind.BLAST)
        return {
            "amount": amount_field(_("Damage"), initial=spec.get("amount", 20)),
            "harm": forms.ChoiceField(label=_("Kind of harm"), choices=choices(HarmKind), initial=harm),
            **super().fields(viewer, spec),
        }

    def figures(self, spec: Spec) -> Text:
        return listed([HarmKind(spec["harm"]), spec["amount"], Difficulty(spec["difficulty"])], " · ")

    def strike(self, act: Act, figure: ZoneFigure, spec: Spec, name: Text) -> None:
        hazards.hurt(act, figure, spec["amount"], HarmKind(spec["harm"]))
