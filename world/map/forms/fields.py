"""Fields for points and distances."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.words import Text
from rules.travel import TALLEST, WIDTH

MOST_POINTS = 300
MOST_KILOMETRES = 50_000


def parse_point(text: str) -> list[int]:
    match = re.fullmatch(r"([0-9]{1,6}),([0-9]{1,6})", text)
    if match is None or int(match[1]) > WIDTH or int(match[2]) > TALLEST:
        raise forms.ValidationError(_("That point is off the map."))
    return [int(match[1]), int(match[2])]


class PointsField(forms.CharField):
    """`x,y;x,y`, as the page's script writes it."""

    widget = forms.HiddenInput

    def __init__(self, least: int) -> None:
        super().__init__(required=False)
        self.least = least

    def parse(self, text: str) -> Any:
        return parse_point(text)

    def clean(self, value: Any) -> list[Any]:
        parts = [part for part in super().clean(value).split(";") if part]
        if not self.least <= len(parts) <= MOST_POINTS:
            text = _("Mark from %(least)s to %(most)s points on the map first.")
            raise forms.ValidationError(text % {"least": self.least, "most": MOST_POINTS})
        return [self.parse(part) for part in parts]


class KilometresField(forms.DecimalField):
    """Cleans to metres. It takes a decimal comma as well as a point."""

    def __init__(self, label: Text, least: str, **options: Any) -> None:
        widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
        limits: dict[str, Any] = {"min_value": Decimal(least), "max_value": MOST_KILOMETRES}
        super().__init__(label=label, widget=widget, **limits, **options)

    def clean(self, value: Any) -> int:
        return int((super().clean(value and value.replace(",", ".")) or 0) * 1000)


def kilometres(metres: int | Fraction) -> str:
    return f"{Decimal(round(metres)) / 1000:f}"
