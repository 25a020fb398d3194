"""Zone's forms for checks and first aid."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm
from campaigns.pages.odds import Odds, OddsForm
from campaigns.viewer import Viewer
from campaigns.words import counted, listed, phrase, word
from characters import turns
from characters.doubts import DoubtingForm
from characters.selectors import card_for
from characters.zone.bleeding import tended
from characters.zone.figure import ZoneFigure
from rules.zone import first_aid
from rules.zone.checks import needed_for, percent
from rules.zone.settings import Settings
from rules.zone.terms import Difficulty
from rules.zone.wounds import BLEEDING_SEVERITIES


def situation_field() -> forms.IntegerField:
    return forms.IntegerField(label=_("Extra modifier"), min_value=-20, max_value=20, required=False)


class CheckForm(RollForm):
    difficulty = forms.ChoiceField(label=_("Difficulty"), initial=Difficulty.NORMAL, widget=forms.RadioSelect)
    situation = situation_field()
    asked = forms.BooleanField(label=_("The GM asked for it: it earns XP"), required=False)

    folded = ("situation", *RollForm.folded)

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(viewer, data, initial={"asked": viewer.is_gm})
        self.set_choices(
            "difficulty", [(d.value, f"{word(d)} {needed_for(d, viewer.settings)}+") for d in Difficulty]
        )

    def answers(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {"difficulty": data["difficulty"], "situation": data["situation"] or 0, "asked": data["asked"]}

    def percent(self, modifier: int, settings: Settings) -> int:
        """The chance with the answers so far; a missing or wrong one takes its default."""
        self.is_valid()
        answers = self.cleaned_data if self.is_bound else {}
        needed = needed_for(Difficulty(answers.get("difficulty", Difficulty.NORMAL)), settings)
        return percent(modifier + (answers.get("situation") or 0), needed, settings)


class TreatForm(DoubtingForm, RollForm, OddsForm):
    odds_title = _("Chance to stop the bleeding")

    target = forms.ChoiceField(label=_("Patient"), widget=forms.RadioSelect)
    item = forms.ChoiceField(label=_("With what"), widget=forms.RadioSelect, required=False)

    def __init__(self, viewer: Viewer, data: Any, healer: ZoneFigure) -> None:
        others = [
            f
            for f in ZoneFigure.load(turns.current().at_hand(viewer).exclude(pk=healer.pk), viewer.settings)
            if not f.character.is_dead
        ]
        patients = [healer, *sorted(others, key=lambda f: f.character.is_npc != healer.character.is_npc)]
        remedies = healer.remedies()
        helpful = [
            i
            for i in remedies
            if (healer.gear[i.pk].stops_bleeding if healer.bleedings else healer.gear[i.pk].heals)
        ]
        super().__init__(
            viewer, data, initial={"target": healer.pk, "item": helpful[0].pk if helpful else ""}
        )
        self.set_choices("target", [(f.pk, listed([f, *f.visible_signs()[:1]], " · ")) for f in patients])
        means = [(item.pk, counted(item.name, item.quantity)) for item in remedies]
        self.set_choices("item", [*means, ("", _("Medicine check against bleeding"))])
        self.healer, self.patients = healer, {patient.pk: patient for patient in patients}

    def odds(self) -> list[Odds]:
        """Where the patient's sheet is closed to the viewer, a row for each severity that it might have."""
        answers, healer = self.so_far(), self.healer
        patient, item = self.patients.get(answers.get("target", "")), answers.get("item")
        stops = healer.gear[item].stops_bleeding if item else 0
        if patient is None or (item and not (stops and patient.bleedings)):
            return []
        if not patient.bleedings:
            return [Odds(patient, None, _("no bleeding"))]
        severities: Iterable[int] = BLEEDING_SEVERITIES
        if card_for(self.viewer, patient).kept:
            severities = [max(each.severity for each in tended(patient.bleedings, stops))]
        return [
            Odds(
                phrase(_("Bleeding of severity %(severity)s"), severity=severity),
                first_aid.chance_to_stop(healer.body, severity, stops),
                _("no roll needed") if first_aid.needs_no_roll(severity, stops) else word(first_aid.SKILL),
            )
            for severity in severities
        ]
