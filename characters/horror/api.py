"""Horror's part of a sheet in the API."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.api.deeds import Deed
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.words import word
from characters.api.game import SheetApi
from characters.api.shapes import Check, Number
from characters.horror.actions import aid, checks
from characters.horror.figure import HorrorFigure
from characters.horror.forms.play import CheckForm
from inventory.horror.modifiers import rating_name
from rules.horror.checks import chance_of
from rules.horror.mind import TOP_STRESS
from rules.horror.terms import Bonus


class HorrorSheetApi(SheetApi[HorrorFigure]):
    system = "horror"
    condition_groups = ("abilities", "effects", "symptoms")

    def checks_on(self, page: dict[str, Any]) -> list[Check]:
        rolls = []
        for stat, _level, skills in page["groups"]:
            rolls += [stat, *(roll for skill in skills for roll in skill.rolls)]
        return [Check(key=r.what.value, label=str(rating_name(r.what)), value=r.chance) for r in rolls]

    def numbers_on(self, page: dict[str, Any], figure: HorrorFigure) -> list[Number]:
        rows = [
            ("stress", _("Stress"), page["mind"].stress, TOP_STRESS),
            ("madness", _("Madness"), page["mind"].madness, page["max_madness"]),
            ("armour", word(Bonus.ARMOUR), page["armour"], None),
            ("speed", _("Speed"), page["body"].speed(figure.stance).total, None),
        ]
        return [Number(key=key, label=str(label), value=value, most=most) for key, label, value, most in rows]

    def check(self, viewer: Viewer, figure: HorrorFigure, key: str) -> Deed:
        form = CheckForm(viewer, {}, chance_of(figure.body_for(gm=viewer.is_gm), checks.rating_for(key)))
        return Deed(
            form,
            lambda intent: checks.check(
                intent, character_id=figure.pk, key=key, situation=form.cleaned_data["situation"]
            ),
        )

    def use(self, intent: Intent, **arguments: Any) -> Done[Any]:
        return aid.dose(intent, **arguments)
