"""The dialogs of the library and the editor, and what the editor's gestures send."""

from math import isfinite
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.files.uploads import PictureField
from campaigns.forms.base import Folding
from campaigns.viewer import Viewer
from rules.scenes.areas import LARGEST
from rules.scenes.plan import Barrier
from scenes.models import Scene
from scenes.models.scene import DAYLIGHTS
from scenes.preparing.limits import MOST_RADIUS, MOST_TEXT
from scenes.preparing.listing import DOOR_STATES, SIDES
from scenes.selectors import library_for

BLANK_GRID = {"width": 24, "height": 16}
COLOURS = {
    "": _("Plain"),
    "ffb45a": _("Flame"),
    "9cc8ff": _("Cold"),
    "ff5a4a": _("Red"),
    "7dff8a": _("Green"),
}
BARRIERS = {Barrier.WALL: _("Wall"), Barrier.WINDOW: _("Window"), Barrier.LOW: _("Low wall")}


class LongText(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MOST_TEXT, required=False, widget=forms.Textarea({"rows": 4}), **options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """No `maxlength`: the browser would silently cut off a long pasted text."""
        return {}

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class SceneForm(Folding, forms.Form):
    name = forms.CharField(label=_("Title"), max_length=120)
    width = forms.IntegerField(label=_("Width, cells"), min_value=1, max_value=LARGEST)
    height = forms.IntegerField(label=_("Height, cells"), min_value=1, max_value=LARGEST)
    daylight = forms.ChoiceField(label=_("Lighting"), choices=DAYLIGHTS, widget=forms.RadioSelect)
    text = LongText(label=_("To read aloud"), help_text=_("The players get it only when you show it."))
    notes = LongText(label=_("GM's notes"))
    picture = PictureField(label=_("A picture to show the players"), required=False)
    remove_picture = forms.BooleanField(label=_("Take the picture away"), required=False)
    line_of_sight = forms.BooleanField(
        label=_("Players see only what their characters see"),
        help_text=_("Without it they see the whole map, except what you hide by hand."),
        required=False,
    )

    def __init__(self, scene: Scene, data: Any, files: Any, *, with_grid: bool) -> None:
        super().__init__(data, files or None, initial=scene.as_row() | ({} if scene.width else BLANK_GRID))
        self.fields["picture"].widget.attrs["hx-preserve"] = True  # the chosen file outlives an error
        self.fields["name"].widget.attrs["autofocus"] = not scene.name
        unused = ["remove_picture"] * (not scene.picture_id)
        unused += ["width", "height"] * (not with_grid or bool(scene.ground_id))
        for name in unused + ["daylight", "line_of_sight"] * (not with_grid):
            del self.fields[name]
        self.folded = ("picture", "remove_picture", "line_of_sight") if with_grid else ()

    def arguments(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        picture, removal = values.pop("picture"), values.pop("remove_picture", False)
        return {"values": values, "picture": picture and picture.store()} | (
            {"remove_picture": True} if removal else {}
        )


class WallForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Kind"),
        choices=[(kind.value, name) for kind, name in BARRIERS.items()],
        help_text=_("A window stops steps but not sight. A low wall slows steps and gives cover."),
        widget=forms.RadioSelect,
    )


class DoorForm(forms.Form):
    state = forms.ChoiceField(label=_("How it stands"), choices=DOOR_STATES, widget=forms.RadioSelect)
    secret = forms.BooleanField(label=_("Secret: it looks like wall until it is found"), required=False)
    key = forms.CharField(
        label=_("Its key"),
        help_text=_("The name of an item that unlocks it."),
        max_length=120,
        required=False,
    )


class LightForm(forms.Form):
    radius = forms.IntegerField(label=_("Radius, cells"), min_value=1, max_value=MOST_RADIUS)
    colour = forms.ChoiceField(label=_("Colour"), required=False, widget=forms.RadioSelect)
    lit = forms.BooleanField(label=_("It is burning"), required=False)

    def __init__(self, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        own = {} if initial["colour"] in COLOURS else {initial["colour"]: _("As in the file")}
        self.fields["colour"].choices = own | COLOURS  # type: ignore[attr-defined]


class ExitForm(forms.Form):
    target_id = forms.ChoiceField(label=_("Leads to"))
    label = forms.CharField(
        label=_("What the players read"),
        help_text=_("Such as “Stairs down”."),
        max_length=120,
        required=False,
    )
    hidden = forms.BooleanField(label=_("Hidden from the players"), required=False)
    way_back = forms.BooleanField(label=_("Add the way back, at that scene's entrance"), required=False)

    def __init__(self, viewer: Viewer, scene: Scene, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        others = [(other.pk, str(other)) for other in library_for(viewer) if other.pk != scene.pk]
        self.fields["target_id"].choices = others  # type: ignore[attr-defined]
        if not others:
            self.fields["target_id"].help_text = _("There is no other scene yet. Add one in the library.")


class PinForm(forms.Form):
    label = forms.CharField(label=_("Title"), max_length=120, widget=forms.TextInput({"autofocus": True}))
    text = LongText(label=_("Note"))


class FoeForm(forms.Form):
    side = forms.TypedChoiceField(
        label=_("To the party"),
        choices=[(side.value, name) for side, name in SIDES.items()],
        coerce=int,
        initial=1,
        widget=forms.RadioSelect,
    )
    hidden = forms.BooleanField(label=_("Concealed: unseen until you reveal them"), required=False)


class NumbersField(forms.CharField):
    """Coordinates in cells, with spaces between them."""

    def clean(self, value: Any) -> list[float]:
        try:
            numbers = [float(each) for each in super().clean(value).split()]
        except ValueError:
            numbers = [float("nan")]
        if not all(isfinite(number) and abs(number) <= 4 * LARGEST for number in numbers):
            raise forms.ValidationError(_("That lies outside the scene."))
        return numbers


class StrokeForm(forms.Form):
    """One gesture on the drawing."""

    # How many `points` each takes: a multiple of this for those that take many.
    SIZES = {"wall": 4, "window": 4, "low": 4, "gap": 4, "door": 4, "erase": 4}
    SIZES |= {"light": 2, "entrance": 2, "move": 2, "corners": 2}

    tool = forms.ChoiceField(choices=[(name, name) for name in SIZES])
    points = NumbersField(required=False)
    things = forms.CharField(required=False)
    state = forms.ChoiceField(choices=[*DOOR_STATES.items(), ("secret", "secret")], required=False)
    radius = forms.IntegerField(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            size, points = self.SIZES[data["tool"]], data["points"]
            if len(points) % size or not (points or data["tool"] == "erase"):
                raise forms.ValidationError(_("Draw a line: its two ends must differ."))
            data["points"] = [points[start : start + size] for start in range(0, len(points), size)]
        return data
