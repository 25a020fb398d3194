"""Zone's part of a sheet in the API."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.api.deeds import Deed
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.words import word
from characters.api.game import SheetApi
from characters.api.shapes import Check, Number
from characters.zone.actions import aid, checks
from characters.zone.figure import ZoneFigure
from characters.zone.forms.play import CheckForm
from rules.zone.terms import Bonus


class ZoneSheetApi(SheetApi[ZoneFigure]):
    system = "zone"
    condition_groups = ("traits", "effects")

    def checks_on(self, page: dict[str, Any]) -> list[Check]:
        return [
            Check(key=rating.key, label=word(rating.what), value=rating.value, modifier=rating.modifier)
            for rating in page["stats"] + page["skills"]
            if rating.modifier is not None
        ]

    def numbers_on(self, page: dict[str, Any], figure: ZoneFigure) -> list[Number]:
        load = page["load"]
        rows = [
            ("level", _("Level"), page["level"], None),
            ("xp", _("Experience"), figure.sheet.xp, page["next_level_at"]),
            ("mental", _("Mental energy"), figure.vitals.mental, page["max_mental"]),
            ("radiation", _("Radiation"), figure.vitals.radiation, page["lethal_dose"]),
            ("load", _("Load"), load["carried"], load["limit"] + load["bonus"]),
            ("reaction", word(Bonus.REACTION), page["reaction"], None),
            ("speed", word(Bonus.SPEED), page["speed"], None),
            *((key, word(kind), total, None) for kind, key, total in page["protections"]),
        ]
        return [Number(key=key, label=str(label), value=value, most=most) for key, label, value, most in rows]

    def check(self, viewer: Viewer, figure: ZoneFigure, key: str) -> Deed:
        checks.rating_for(viewer, figure, key)
        form = CheckForm(viewer, {})
        return Deed(
            form, lambda intent: checks.check(intent, character_id=figure.pk, key=key, **form.answers())
        )

    def use(self, intent: Intent, **arguments: Any) -> Done[Any]:
        return aid.treat(intent, **arguments)
