"""The exact chances that a dialog shows before its roll."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.words import Text


def percent(chance: Fraction) -> str:
    """Only an impossibility reads 0%, and only a certainty 100%."""
    return f"{min(max(round(chance * 100), 1), 99) if 0 < chance < 1 else chance * 100}%"


@dataclass(frozen=True)
class Odds:
    """One row. It has no chance where nothing will be rolled, and its facts then say why."""

    subject: object
    chance: Fraction | None
    facts: Text = ""

    @property
    def percent(self) -> str:
        return "—" if self.chance is None else percent(self.chance)


class OddsForm(forms.Form):
    """Its dialog lists `odds`, and keeps them current while it is filled in. Bind it to `form_data`."""

    odds_title: Text = _("Chance of success")

    def odds(self) -> list[Odds]:
        raise NotImplementedError

    def so_far(self) -> dict[str, Any]:
        """The valid answers, whether given or initial."""
        answers = {}
        for field in self:
            with suppress(forms.ValidationError):
                answers[field.name] = field.field.clean(field.value())
        return answers
