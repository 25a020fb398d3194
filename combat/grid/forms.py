"""The grid's settings, and what the script sends."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.files.uploads import PictureField
from combat.grid.models import LARGEST, SMALLEST, Grid, Paint
from rules.grid import Cell, rectangle


class GridForm(forms.Form):
    width = forms.IntegerField(label=_("Cells across"), min_value=SMALLEST, max_value=LARGEST, initial=20)
    height = forms.IntegerField(label=_("Cells down"), min_value=SMALLEST, max_value=LARGEST, initial=14)
    background = PictureField(label=_("Background, stretched over the whole grid"), required=False)
    bare = forms.BooleanField(label=_("Take the background away"), required=False)
    fog = forms.BooleanField(label=_("Cover all but the party with fog"), required=False)

    def __init__(self, data: Any, files: Any, grid: Grid | None) -> None:
        super().__init__(data, files, initial={"width": grid.width, "height": grid.height} if grid else {})
        if not (grid and grid.background_id):
            del self.fields["bare"]

    def arguments(self) -> dict[str, Any]:
        picture = self.cleaned_data["background"]
        return {**self.cleaned_data, "background": picture.store() if picture else None}


class MoveForm(forms.Form):
    x = forms.IntegerField()
    y = forms.IntegerField()
    gait = forms.SlugField(required=False)  # the GM leaves it out to set a token down freely


class PaintForm(forms.Form):
    layer = forms.ChoiceField(choices=Paint)
    erase = forms.BooleanField(required=False)
    cells = forms.CharField(max_length=8 * LARGEST**2)  # "3,4 3,5"
    fill = forms.BooleanField(required=False)  # the first and last are corners of a rectangle

    def clean_cells(self) -> list[Cell]:
        pairs = [
            re.fullmatch(r"([0-9]{1,2}),([0-9]{1,2})", pair) for pair in self.cleaned_data["cells"].split()
        ]
        if not all(pairs):
            raise forms.ValidationError(_("That cell is off the grid."))
        return [(int(pair[1]), int(pair[2])) for pair in pairs if pair]

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        cells = sorted(rectangle(data["cells"][0], data["cells"][-1])) if data["fill"] else data["cells"]
        return {"layer": data["layer"], "erase": data["erase"], "cells": cells}
