"""What the board's script sends, and the GM's choice of whom to bring."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.models import Character
from rules.grid import Cell, rectangle
from rules.scenes.areas import LARGEST
from scenes.models import Paint
from scenes.models.scene import DAYLIGHTS


class SpotForm(forms.Form):
    x = forms.IntegerField(min_value=0, max_value=LARGEST - 1)
    y = forms.IntegerField(min_value=0, max_value=LARGEST - 1)
    who = forms.SlugField(required=False)
    door = forms.SlugField(required=False)
    open = forms.BooleanField(required=False)
    gait = forms.SlugField(required=False)
    light = forms.SlugField(required=False)
    lit = forms.BooleanField(required=False)


class DaylightForm(forms.Form):
    daylight = forms.ChoiceField(choices=DAYLIGHTS)


class PaintForm(forms.Form):
    kind = forms.ChoiceField(choices=Paint.Kind.choices, required=False)
    cells = forms.RegexField(r"\A[0-9]{1,3},[0-9]{1,3}( [0-9]{1,3},[0-9]{1,3})*\Z", max_length=8 * LARGEST**2)
    fill = forms.BooleanField(required=False)  # the rectangle between the first cell and the last

    def stroke(self) -> list[Cell]:
        pairs = re.findall(r"(\d+),(\d+)", self.cleaned_data["cells"])
        cells = [(min(int(x), LARGEST), min(int(y), LARGEST)) for x, y in pairs]
        return sorted(rectangle(cells[0], cells[-1]) if self.cleaned_data["fill"] else set(cells))


class BringForm(forms.Form):
    scene = forms.ChoiceField(label=_("Scene"))
    who = forms.MultipleChoiceField(label=_("Who goes there"), widget=forms.CheckboxSelectMultiple)

    def __init__(self, data: Any, scenes: list[tuple[str, str]], people: list[Character], scene: str) -> None:
        super().__init__(data, initial={"scene": scene, "who": [character.pk for character in people]})
        for name, choices in {"scene": scenes, "who": [(each.pk, str(each)) for each in people]}.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = choices
