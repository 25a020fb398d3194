"""The attack form. It asks only what can matter for the chosen weapon."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from campaigns.words import Text, choices, listed, word
from characters.selectors import Card
from characters.zone.figure import ZoneFigure
from characters.zone.forms.play import situation_field
from combat.forms import sight_fields, target_field
from combat.zone.arms import Weapon, gear_as_used, plan
from rules.zone import aiming
from rules.zone.attacks import Circumstance, Mode
from rules.zone.wounds import Severity

_SEEN_ON_A_SCENE = (Circumstance.FAR, Circumstance.COVER, Circumstance.DARK, Circumstance.TORCH_LIT)


def _wound_limits() -> dict[str, forms.Field]:
    severities = [("", "—"), *choices(Severity)]
    return {
        "floor": forms.ChoiceField(label=_("Wound at least"), choices=severities, required=False),
        "ceiling": forms.ChoiceField(label=_("Wound at most"), choices=severities, required=False),
        "grazing": forms.BooleanField(label=_("Grazing: a hit to the head may be light"), required=False),
    }


def _mode_label(weapon: Weapon, mode: Mode) -> Text:
    under = weapon.underbarrel
    if mode is not Mode.UNDERBARREL or under is None:
        return word(mode)
    rounds = [] if under.rounds is None else [f"{under.rounds}/{under.gear.capacity}"]
    return listed([under.gear.name, *rounds], " ")


class AttackForm(RollForm):
    target = target_field()
    mode = forms.ChoiceField(label=_("Fire mode"), widget=forms.RadioSelect, required=False)
    circumstances = forms.MultipleChoiceField(
        label=_("Situation"), widget=forms.CheckboxSelectMultiple, required=False
    )
    also = forms.MultipleChoiceField(
        label=_("Also in the blast"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
        error_messages={"invalid_choice": _("That target is no longer here.")},
    )
    underwater = forms.BooleanField(label=word(Circumstance.UNDERWATER), required=False)
    situation = situation_field()

    folded = (
        "situation",
        "poor_light",
        "cover",
        "underwater",
        "floor",
        "ceiling",
        "grazing",
        *RollForm.folded,
    )

    def __init__(
        self,
        viewer: Viewer,
        data: Any,
        attacker: ZoneFigure,
        weapon: Weapon,
        targets: list[Card],
        *,
        on_grid: bool,
        by_api: bool = False,
    ) -> None:
        modes = weapon.modes
        super().__init__(viewer, data, initial={"mode": modes[0], "target": targets[0].id if targets else ""})
        plans = () if on_grid else (plan(attacker, weapon, {"mode": mode}) for mode in modes)
        self.blasts = [attack for attack in plans if attack.is_blast]  # a scene knows who else is caught
        used = {mode: gear_as_used(weapon, mode, attacker.settings) for mode in modes}
        asking = [(mode, aiming.circumstances_for(gear, mode)) for mode, gear in used.items()]
        self._asked_in = {
            circumstance: found
            for circumstance in Circumstance
            if (found := [mode for mode, asked in asking if circumstance in asked])
        }
        if on_grid and not by_api:
            self._asked_in = {c: found for c, found in self._asked_in.items() if c not in _SEEN_ON_A_SCENE}
        if viewer.is_gm:
            self.fields |= _wound_limits()
        if on_grid and (by_api or viewer.is_gm):
            self.fields |= sight_fields()
        people = [(card.id, card.name) for card in targets]
        self.set_choices("target", people)
        self.set_choices("mode", [(mode.value, _mode_label(weapon, mode)) for mode in modes])
        self.set_choices(
            "circumstances", choices(c for c in self._asked_in if c is not Circumstance.UNDERWATER)
        )
        wanted = {
            "mode": len(modes) > 1,
            "also": self.blasts,
            "underwater": Circumstance.UNDERWATER in self._asked_in,
            "hidden": viewer.is_gm,
        }
        self.fields = {name: field for name, field in self.fields.items() if wanted.get(name, True)}
        if "also" in self.fields:
            self.set_choices("also", [*people, (attacker.pk, str(attacker))])

    def questions(self) -> list[tuple[Any, list[Mode]]]:
        """Each circumstance's tick box, with the modes in which it matters."""
        return [(box, self._asked_in[box.data["value"]]) for box in self["circumstances"].subwidgets]

    def clean(self) -> None:
        """Water is so rare that its box is folded away, apart from the other circumstances."""
        if self.cleaned_data.pop("underwater", False):
            self.cleaned_data.setdefault("circumstances", []).append(Circumstance.UNDERWATER.value)

    def options(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name not in ("target", *RollForm.folded)
        }
