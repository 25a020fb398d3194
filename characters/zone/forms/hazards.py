"""What the forms of the GM's hazards share. Each knows its action, and the odds for one character."""

from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.forms import RollForm
from campaigns.pages.odds import Odds, OddsForm, percent
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, phrase
from characters.zone.figure import ZoneFigure


def facts(label: Text, value: int, protection: int) -> Text:
    text = _("%(label)s %(value)s, protection %(protection)s%%")
    return phrase(text, label=label, value=value, protection=protection)


def with_checks(told: Text, checks: Mapping[Enum, Fraction]) -> Text:
    """The facts, then the chance to pass each check on the way."""
    return listed([told, *(listed([why, percent(chance)], ": ") for why, chance in checks.items())], " · ")


def amount_field(label: Text, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=10_000, **options)


class HazardForm(RollForm, OddsForm):
    character_ids = forms.MultipleChoiceField(
        label=_("Who is affected"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one character.")},
    )

    title: ClassVar[Text]
    odds_title = _("Chance to die")

    def __init__(self, viewer: Viewer, data: Any, present: list[ZoneFigure], chosen: list[str]) -> None:
        super().__init__(viewer, data, initial={"character_ids": chosen})
        self.present = present
        self.set_choices("character_ids", [(figure.pk, str(figure)) for figure in present])
        self.prepare()

    def prepare(self) -> None:
        """Fill in the choices and defaults that depend on the campaign."""

    def answers(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name not in RollForm.folded}

    def peril(self, figure: ZoneFigure) -> Odds | None:
        return None

    def odds(self) -> list[Odds]:
        form = type(self)(self.viewer, {field.name: field.value() for field in self}, self.present, [])
        chosen = form.cleaned_data["character_ids"] if form.is_valid() else ()
        return [peril for figure in self.present if figure.pk in chosen and (peril := form.peril(figure))]

    def submit(self, intent: Intent) -> Done[Any]:
        raise NotImplementedError
