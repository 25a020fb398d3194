"""The forms for plain damage, radiation and mental attacks."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.forms import RollForm
from campaigns.pages.odds import Odds
from campaigns.words import Text, choices, listed
from characters.zone.actions import hazards, mind, radiation
from characters.zone.emitters import absorbed_by, emission_of
from characters.zone.figure import ZoneFigure
from characters.zone.forms.hazards import HazardForm, amount_field, facts, with_checks
from rules.zone import harm, perils
from rules.zone.checks import chance_for
from rules.zone.harm import HarmKind, HarmWhy
from rules.zone.radiation import shield_of
from rules.zone.terms import Difficulty, Protection, Stat, Why
from rules.zone.wounds import Limits, Severity, chance_not_to_bleed


def _cause(example: Text) -> forms.CharField:
    widget = forms.TextInput({"placeholder": example, "autocomplete": "off"})
    return forms.CharField(label=_("Name in the journal"), max_length=80, required=False, widget=widget)


class DamageForm(HazardForm):
    title = _("Falls and other damage")
    folded = ("cause", "floor", "ceiling", *RollForm.folded)

    amount = amount_field(_("Damage"), initial=20)
    kind = forms.ChoiceField(
        label=_("Kind of harm"),
        choices=[*choices(HarmKind), ("", _("Nothing protects"))],
        initial=HarmKind.IMPACT,
        required=False,
    )
    roll_severity = forms.BooleanField(label=_("Roll the wound's severity"), required=False, initial=True)
    cause = _cause(_("A fall from the roof"))
    floor = forms.ChoiceField(
        label=_("No lighter than"), choices=[("", "—"), *choices(Severity)], required=False
    )
    ceiling = forms.ChoiceField(
        label=_("No worse than"), choices=[("", "—"), *choices(Severity)], required=False
    )

    def clean(self) -> None:
        answers = self.cleaned_data
        answers["floor"] = Severity(answers.get("floor") or Severity.LIGHT)
        answers["ceiling"] = Severity(answers.get("ceiling") or Severity.CRITICAL)
        if answers["floor"].rank > answers["ceiling"].rank:
            self.add_error("ceiling", _("The worst wound cannot be lighter than the lightest."))

    def peril(self, figure: ZoneFigure) -> Odds:
        answers = self.cleaned_data
        protection = harm.protection_from(figure.body, HarmKind(answers["kind"]) if answers["kind"] else None)
        chance = harm.chance_to_kill(
            answers["amount"],
            protection,
            figure.health,
            roll_severity=answers["roll_severity"],
            limits=Limits(answers["floor"], answers["ceiling"]),
        )
        told = facts(_("health"), figure.health, protection)
        if answers["roll_severity"] and figure.body.is_flesh:
            told = with_checks(told, {Why.BLEEDING_CHECK: chance_not_to_bleed(figure.body)})
        return Odds(figure, chance, told)

    def submit(self, intent: Intent) -> Done[Any]:
        return hazards.damage(intent, **self.answers())


def _dose_peril(figure: ZoneFigure, doses: list[int]) -> Odds:
    told = facts(_("radiation"), figure.vitals.radiation, shield_of(figure.body).total)
    return Odds(figure, perils.lethal_dose(figure.body, doses), told)


class HotSpotForm(HazardForm):
    title = _("Hot spot")
    odds_title = _("Chance of a lethal dose")
    folded = ("cause", "hidden", "faces")

    amount = amount_field(_("Dose"), initial=50)
    cause = _cause(_("Hot spot"))

    def peril(self, figure: ZoneFigure) -> Odds:
        return _dose_peril(figure, [self.cleaned_data["amount"]])

    def submit(self, intent: Intent) -> Done[Any]:
        return radiation.hot_spot(intent, **self.answers())


class EmitterForm(HazardForm):
    title = _("Carried emitter")
    odds_title = HotSpotForm.odds_title

    item = forms.ChoiceField(
        label=_("Emitter"),
        required=False,
        help_text=_("For time that the clock has not counted: it runs what is in the packs by itself."),
    )
    emission = amount_field(
        _("Emission"), required=False, widget=forms.NumberInput({"placeholder": _("By the dice")})
    )
    periods = amount_field(
        _("Periods carried"), required=False, widget=forms.NumberInput({"placeholder": _("By the dice")})
    )

    def prepare(self) -> None:
        carried = [(f, item) for f in self.present for item in f.items if emission_of(item) != 0]
        self.emitters = {item.pk: item for _figure, item in carried}
        named = [(item.pk, listed([figure, item], ": ")) for figure, item in carried]
        self.set_choices("item", [("", _("Something not on the sheets")), *named])

    def peril(self, figure: ZoneFigure) -> Odds:
        answers = self.cleaned_data
        item, emission = self.emitters.get(answers["item"]), answers["emission"]
        pieces = item.quantity if item and not emission else 1
        known = emission or (emission_of(item) if item else None)
        return _dose_peril(
            figure, perils.emitter_doses(known, pieces, absorbed_by(figure.items), answers["periods"])
        )

    def submit(self, intent: Intent) -> Done[Any]:
        answers = self.answers()
        return radiation.emitter(intent, item_id=answers.pop("item"), **answers)


class MentalForm(HazardForm):
    title = _("Mental attack")
    odds_title = _("Chance to lose all mental energy")
    folded = HotSpotForm.folded

    amount = amount_field(_("Damage"), initial=20)
    difficulty = forms.ChoiceField(
        label=_("A check halves the damage"),
        choices=[("", _("No check")), *choices(Difficulty)],
        required=False,
    )
    cause = _cause(_("Mental attack"))

    def prepare(self) -> None:
        self.initial["difficulty"] = Difficulty.NORMAL if self.viewer.settings.mental_check_halves else ""

    def peril(self, figure: ZoneFigure) -> Odds:
        answers, energy = self.cleaned_data, figure.vitals.mental
        check = Difficulty(answers["difficulty"]) if answers["difficulty"] else None
        told = facts(_("mental energy"), energy, figure.body.protection(Protection.MENTAL).total)
        if check:
            told = with_checks(told, {HarmWhy.MENTAL_CHECK: chance_for(figure.body, Stat.MENTAL, check)})
        return Odds(figure, perils.mind_emptied(figure.body, energy, answers["amount"], check), told)

    def submit(self, intent: Intent) -> Done[Any]:
        return mind.mental_attack(intent, **self.answers())
