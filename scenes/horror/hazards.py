"""Horror's traps, and the sights that shock."""

from typing import Annotated, Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act
from campaigns.models.shapes import Shape, limited, such_that
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, signed
from characters.horror.actions.aid import roll_hurt
from characters.horror.actions.checks import make_check
from characters.horror.actions.mind import change_stress
from characters.horror.figure import HorrorFigure
from characters.horror.narration import tell_check
from inventory.horror.models import validate_dice
from inventory.models.catalogue import Spec
from rules.horror.checks import chance_of, roll_check
from rules.horror.mind import TOP_STRESS
from rules.horror.terms import Branch, Stat, Why
from scenes.hazards.kinds import HazardKind


def _is_dice(text: str, source: object) -> bool:
    try:
        validate_dice(text)
    except ValidationError:
        return False
    return True


class HorrorHazard(HazardKind[HorrorFigure]):
    """Alertness notices it, by sight."""

    system = "horror"

    def notices(self, act: Act, figure: HorrorFigure, spec: Spec, label: Text) -> bool | None:
        if not act.settings.notice_hazards:
            return None
        check = roll_check(chance_of(figure.body_for(gm=True), Branch.SIGHT), act.settings, act.dice)
        tell_check(act, figure, label, check, to=GM)
        return check.success

    def escapes(self, act: Act, figure: HorrorFigure, spec: Spec) -> bool:
        return make_check(act, figure, Stat.AGILITY).success


class HorrorTrap(HorrorHazard):
    type, look, title, once = "horror_trap", "trap", _("Trap"), True

    def shape(self) -> dict[str, Shape]:
        return {"damage": Annotated[str, such_that(_is_dice)], "sharp": bool}

    def fields(self, viewer: Viewer, spec: Spec) -> dict[str, forms.Field]:
        return {
            "damage": forms.CharField(
                label=_("Damage"),
                help_text=_("A number, or dice such as 2d6+1."),
                max_length=16,
                validators=[validate_dice],
                initial=spec.get("damage", "1d6"),
            ),
            "sharp": forms.BooleanField(label=_("Sharp"), required=False, initial=spec.get("sharp")),
        }

    def figures(self, spec: Spec) -> Text:
        return listed([listed([_("Damage"), spec["damage"]], " "), *[_("Sharp")] * spec["sharp"]], " · ")

    def escape_check(self, settings: Any, spec: Spec) -> tuple[str, str] | None:
        return (Stat.AGILITY.value, "") if settings.escape_traps else None

    def strike(self, act: Act, figure: HorrorFigure, spec: Spec, name: Text) -> None:
        roll_hurt(act, figure, spec["damage"], sharp=spec["sharp"])


class Horror(HorrorHazard):
    type, look, title = "horror", "horror", _("A horror")

    def shape(self) -> dict[str, Shape]:
        return {"change": Annotated[int, limited(ge=-TOP_STRESS, lt=0)]}

    def fields(self, viewer: Viewer, spec: Spec) -> dict[str, forms.Field]:
        losses = [(-loss, signed(-loss)) for loss in range(1, TOP_STRESS + 1)]
        usual = spec.get("change", -2)
        return {
            "change": forms.TypedChoiceField(label=_("Stress"), coerce=int, choices=losses, initial=usual)
        }

    def figures(self, spec: Spec) -> Text:
        return listed([_("Stress"), signed(spec["change"])], " ")

    def strike(self, act: Act, figure: HorrorFigure, spec: Spec, name: Text) -> None:
        """Foes have no mind to shake."""
        if not figure.sheet.is_foe:
            change = act.dice.settle(Why.STRESS, spec["change"])
            change_stress(act, figure, change, name if isinstance(name, str) else "")
