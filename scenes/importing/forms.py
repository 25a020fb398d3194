from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.files.parts import LargeFileField
from campaigns.forms.base import LARGEST
from campaigns.words import phrase
from scenes.importing import limits, reading
from scenes.pictures.grounds import Ground


def _pixels(label: Any, least: float) -> forms.FloatField:
    return forms.FloatField(label=label, min_value=least, max_value=LARGEST, required=False)


class MapForm(forms.Form):
    file = LargeFileField(
        label=_("Map file"),
        megabytes=limits.MOST_MEGABYTES,
        help_text=phrase(
            _("Universal VTT (dd2vtt, df2vtt, uvtt) or a picture: up to %(size)s MB, %(pixels)s megapixels."),
            size=limits.MOST_MEGABYTES,
            pixels=limits.MOST_MEGAPIXELS,
        ),
    )
    across = _pixels(_("Cells across"), 0.5)
    cell = _pixels(_("Cell size, px"), 1)
    left = _pixels(_("Shift right, px"), -LARGEST)
    top = _pixels(_("Shift down, px"), -LARGEST)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["file"].widget.attrs["hx-preserve"] = True  # the chosen file outlasts a refusal

    def grid(self) -> reading.Grid:
        return cast(reading.Grid, {name: self.cleaned_data[name] for name in reading.Grid.__annotations__})

    def read(self) -> reading.Map:
        with self.cleaned_data["file"] as sent:
            return reading.read(sent.file, self.grid())


class ImportForm(MapForm):
    name = forms.CharField(label=_("Title"), max_length=reading.NAME_LENGTH, required=False)


class GroundForm(MapForm):
    """With no file, the grid is fitted anew to the picture that the scene has."""

    fittings = forms.BooleanField(
        label=_("Replace the scene's walls, doors and lights with the file's"), required=False, initial=True
    )

    def __init__(self, ground: Ground | None, *args: Any) -> None:
        super().__init__(*args)
        self.ground, self.fields["file"].required = ground, ground is None
        if fit := ground and ground.fit():
            self.initial = {
                "cell": round(fit.cell_width, 4),
                "left": round(fit.left, 2),
                "top": round(fit.top, 2),
            }

    def read(self) -> reading.Map:
        if self.ground and not self.cleaned_data["file"]:
            return reading.refit(self.ground, self.grid())
        plan = super().read()
        return plan if self.cleaned_data["fittings"] else plan | {"fittings": None}
