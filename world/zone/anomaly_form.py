"""The GM's form for an anomaly."""

from enum import Enum
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.pages.odds import Odds, percent
from campaigns.words import Text, choices, listed, phrase, word
from characters.zone.figure import ZoneFigure
from characters.zone.forms.hazards import HazardForm, facts, with_checks
from inventory.models.catalogue import Spec
from rules.zone import perils
from rules.zone.anomalies import AnomalyWhy, Category
from rules.zone.checks import chance_for
from rules.zone.harm import HarmKind, protection_from
from rules.zone.terms import Difficulty, Stat
from world.models import Place
from world.zone import anomalies
from world.zone.models import ZoneAnomaly

LETHAL = "lethal"
UNNAMED = "unnamed:"
PINNED = "pinned:"
_CHECKS = (("notice", AnomalyWhy.NOTICE, Stat.PERCEPTION), ("escape", AnomalyWhy.ESCAPE, Stat.AGILITY))


def label_of(row: ZoneAnomaly) -> Text:
    category = [Category(row.category)] if row.category else []
    return listed(
        [row, _("Always lethal")] if row.always_lethal else [row, HarmKind(row.harm), *category], " · "
    )


def choice_of(pin: Place) -> str:
    """A pin's own copy is a choice apart once the table's row differs from it, or has gone."""
    key, spec = pin.hazard["answers"]["anomaly"], pin.hazard.get("spec")
    row = ZoneAnomaly.objects.filter(key=key).first() if spec else None
    return key if not spec or (row and row.spec() == spec) else PINNED + pin.pk


class AnomalyForm(HazardForm):
    title = _("Anomaly")

    anomaly = forms.ChoiceField(label=_("Anomaly"))
    category = forms.ChoiceField(
        label=_("Category"),
        required=False,
        choices=[
            ("", _("Its own, or d6")),
            *((each.value, listed([each, each.damage], " · ")) for each in Category),
            (LETHAL, _("Always lethal")),
        ],
    )
    difficulty = forms.ChoiceField(
        label=_("Difficulty"), choices=choices(Difficulty), initial=Difficulty.NORMAL
    )
    notice = forms.BooleanField(label=_("A check to notice"), required=False)
    escape = forms.BooleanField(label=_("A check to escape"), required=False)

    def prepare(self) -> None:
        self.rows = {row.key: row for row in ZoneAnomaly.objects.all()}
        unnamed = [(UNNAMED + kind, word(kind)) for kind in HarmKind]
        pins = Place.objects.filter(campaign=self.viewer.campaign, hazard__has_key="spec").order_by("name")
        current = {
            key: self.rows[key].spec() for key in {p.hazard["spec"]["key"] for p in pins} & {*self.rows}
        }
        kept = [pin for pin in pins if pin.hazard["spec"] != current.get(pin.hazard["spec"]["key"])]
        self.copies = {PINNED + pin.pk: pin.hazard["spec"] for pin in kept}
        pinned = [
            (PINNED + p.pk, listed([p, label_of(ZoneAnomaly.of(p.hazard["spec"]))], ": ")) for p in kept
        ]
        groups = [(_("Unnamed"), unnamed), *([(_("As it was put on the map"), pinned)] if pinned else [])]
        self.set_choices("anomaly", [*((key, label_of(row)) for key, row in self.rows.items()), *groups])
        self.initial.update(
            anomaly=next(iter(self.rows), unnamed[0][0]),
            notice=self.viewer.settings.notice_anomalies,
            escape=self.viewer.settings.escape_anomalies,
        )

    def spec_of(self, choice: str) -> Spec:
        if choice in self.copies:
            return dict(self.copies[choice])
        return self.rows[choice].spec() if choice in self.rows else {"harm": choice.removeprefix(UNNAMED)}

    def clean_anomaly(self) -> Spec:
        return self.spec_of(self.cleaned_data["anomaly"])

    def clean(self) -> None:
        category = self.cleaned_data.pop("category", "")
        if category and "anomaly" in self.cleaned_data:
            lethal = category == LETHAL
            self.cleaned_data["anomaly"].update(always_lethal=lethal, category="" if lethal else category)

    def peril(self, figure: ZoneFigure) -> Odds:
        answers, body = self.cleaned_data, figure.body
        difficulty, anomaly = Difficulty(answers["difficulty"]), answers["anomaly"]
        caught = perils.caught(body, difficulty, notice=answers["notice"], escape=answers["escape"])
        told = facts(_("health"), figure.health, protection_from(body, HarmKind(anomaly["harm"])))
        told = listed([told, phrase(_("chance to be caught %(chance)s"), chance=percent(caught))])
        checks: dict[Enum, Fraction] = {
            why: chance_for(body, stat, difficulty) for name, why, stat in _CHECKS if answers[name]
        }
        return Odds(
            figure, caught * anomalies.chance_to_kill_caught(figure, anomaly), with_checks(told, checks)
        )

    def submit(self, intent: Intent) -> Done[Any]:
        return anomalies.meet(intent, **self.answers())
