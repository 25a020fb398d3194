"""What the forms of the GM's hazards share. Each knows its action, and the odds for one character."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.forms import RollForm
from campaigns.rulebook import percent
from campaigns.viewer import Viewer
from campaigns.words import Text, phrase
from characters.zone.figure import ZoneFigure


@dataclass(frozen=True)
class Peril:
    chance: Fraction
    facts: Text

    @property
    def percent(self) -> str:
        return percent(self.chance)


def facts(label: Text, value: int, protection: int) -> Text:
    text = _("%(label)s %(value)s, protection %(protection)s%%")
    return phrase(text, label=label, value=value, protection=protection)


def amount_field(label: Text, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=10_000, **options)


class HazardForm(RollForm):
    character_ids = forms.MultipleChoiceField(
        label=_("Who is affected"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one character.")},
    )

    title: ClassVar[Text]
    peril_title: ClassVar[Text] = _("Chance to die")

    def __init__(self, viewer: Viewer, data: Any, present: list[ZoneFigure], chosen: list[str]) -> None:
        super().__init__(viewer, data, initial={"character_ids": chosen})
        self.present = present
        self.set_choices("character_ids", [(figure.pk, str(figure)) for figure in present])
        self.prepare()

    def prepare(self) -> None:
        """Fill in the choices and defaults that depend on the campaign."""

    def answers(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name not in RollForm.folded}

    def peril(self, figure: ZoneFigure) -> Peril | None:
        return None

    def submit(self, intent: Intent) -> Done[Any]:
        raise NotImplementedError
