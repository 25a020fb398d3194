"""The GM's form for an anomaly."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.rulebook import percent
from campaigns.words import Text, choices, listed, phrase, word
from characters.zone.figure import ZoneFigure
from characters.zone.forms.hazards import HazardForm, Peril, facts
from inventory.models.catalogue import Spec
from rules.zone import perils
from rules.zone.anomalies import Category
from rules.zone.harm import HarmKind, protection_from
from rules.zone.terms import Difficulty
from world.zone import anomalies
from world.zone.models import ZoneAnomaly

LETHAL = "lethal"
UNNAMED = "unnamed:"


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

    def peril(self, figure: ZoneFigure) -> Peril:
        answers = self.cleaned_data
        caught = perils.caught(
            figure.body, Difficulty(answers["difficulty"]), notice=answers["notice"], escape=answers["escape"]
        )
        told = facts(
            _("health"), figure.health, protection_from(figure.body, HarmKind(answers["anomaly"]["harm"]))
        )
        return Peril(
            caught * anomalies.chance_to_kill_caught(figure, answers["anomaly"]),
            listed([told, phrase(_("chance to be caught %(chance)s"), chance=percent(caught))]),
        )

    def submit(self, intent: Intent) -> Done[Any]:
        return anomalies.meet(intent, **self.answers())
