"""The GM's form for an anomaly."""

from enum import Enum
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.odds import Odds, percent
from campaigns.words import Text, choices, listed, phrase, word
from characters.zone.figure import ZoneFigure
from characters.zone.forms.hazards import HazardForm, facts, with_checks
from inventory.models.catalogue import Spec
from rules.zone import perils
from rules.zone.anomalies import AnomalyWhy, Category
from rules.zone.checks import chance_for
from rules.zone.harm import HarmKind, protection_from
from rules.zone.terms import Difficulty, Stat
from world.zone import anomalies
from world.zone.models import ZoneAnomaly

LETHAL = "lethal"
UNNAMED = "unnamed:"
_CHECKS = (("notice", AnomalyWhy.NOTICE, Stat.PERCEPTION), ("escape", AnomalyWhy.ESCAPE, Stat.AGILITY))


def _label(row: ZoneAnomaly) -> Text:
    category = [Category(row.category)] if row.category else []
    return listed(
        [row, _("Always lethal")] if row.always_lethal else [row, HarmKind(row.harm), *category], " · "
    )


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
        self.set_choices(
            "anomaly", [*((key, _label(row)) for key, row in self.rows.items()), (_("Unnamed"), unnamed)]
        )
        self.initial.update(
            anomaly=next(iter(self.rows), unnamed[0][0]),
            notice=self.viewer.settings.notice_anomalies,
            escape=self.viewer.settings.escape_anomalies,
        )

    def clean_anomaly(self) -> Spec:
        key = self.cleaned_data["anomaly"]
        return self.rows[key].spec() if key in self.rows else {"harm": key.removeprefix(UNNAMED)}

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
