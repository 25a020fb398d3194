"""Forms for what lies on the map."""

from typing import Any, ClassVar

from django import forms
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

from campaigns.memory import all_of
from campaigns.viewer import Viewer
from campaigns.words import Text
from rules.travel import TALLEST
from world.forms import party_field
from world.game import Hazard, game_of
from world.map.forms.fields import KilometresField, PointsField, kilometres
from world.models import Atlas, Marker, Place, Road, Territory
from world.selectors.places import known_factions


class FeatureForm(forms.ModelForm):
    """Never saved: `values()` go to an action. A new feature also brings its points."""

    least_points: ClassVar[int] = 1

    def __init__(
        self, viewer: Viewer, data: Any, instance: Any = None, points: str = "", files: Any = None
    ) -> None:
        super().__init__(data, files or None, instance=instance, initial={"points": points})
        self.viewer, self.is_new = viewer, instance is None
        if self.is_new:
            self.fields["points"] = PointsField(self.least_points)
            self.fields["name"].widget.attrs["autofocus"] = True
        for field in self.fields.values():
            if isinstance(field.widget, forms.Textarea):
                field.widget.attrs["rows"] = 3
        self.prepare()

    def prepare(self) -> None:
        """Fill in what depends on the viewer."""

    def values(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self._meta.fields or ()}

    def offer_factions(self, nobody: Text) -> None:
        factions = [(faction.pk, faction.name) for faction in all_of(self.viewer, known_factions)]
        self.fields["faction_id"] = forms.ChoiceField(
            label=_("Faction"),
            choices=[("", nobody), *factions],
            required=False,
            initial=self.instance.faction_id,
        )


class MarkerForm(FeatureForm):
    class Meta:
        model = Marker
        fields = ["name", "text", "shared"]
        help_texts = {"shared": _("Otherwise only you and the GM see it.")}


class RoadForm(FeatureForm):
    least_points = 2

    class Meta:
        model = Road
        fields = ["name", "hidden"]


class TerritoryForm(FeatureForm):
    least_points = 3

    new_faction = forms.CharField(label=_("Name of the new faction"), max_length=120, required=False)
    colour = forms.CharField(
        label=_("Colour of the new faction"),
        initial="#3f7fbf",
        widget=forms.ColorInput,
        validators=[RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", _("Write a colour as #3f7fbf."))],
    )

    class Meta:
        model = Territory
        fields = ["name", "hidden"]

    def prepare(self) -> None:
        self.offer_factions(_("A new faction"))
        self.order_fields(["name", "faction_id", "new_faction", "colour"])

    def clean_new_faction(self) -> str:
        if self.cleaned_data.get("faction_id"):
            return ""
        if not self.cleaned_data["new_faction"]:
            raise forms.ValidationError(_("Choose a faction, or name a new one."))
        return self.cleaned_data["new_faction"]

    def values(self) -> dict[str, Any]:
        data = self.cleaned_data
        faction = data["faction_id"] or {"name": data["new_faction"], "colour": data["colour"]}
        return super().values() | {"faction": faction}


class PlaceForm(FeatureForm):
    reach = KilometresField(
        _("Radius, km"), "0", required=False, help_text=_("For an area. Its threat holds all over it.")
    )

    class Meta:
        model = Place
        fields = ["name", "kind", "threat", "text", "notes", "picture", "hidden"]

    def prepare(self) -> None:
        self.unit = Atlas.of(self.viewer.campaign).unit_metres
        self.initial["reach"] = kilometres(self.instance.radius * self.unit) if self.instance.radius else ""
        self.offer_factions(_("Nobody's"))
        self.order_fields(["name", "kind", "threat", "reach", "faction_id"])
        for name in {"kind", "threat"} & self.fields.keys():
            self.fields[name].widget.attrs["data-half"] = True

    def values(self) -> dict[str, Any]:
        radius = min(round(self.cleaned_data["reach"] / self.unit), TALLEST)
        return super().values() | {"radius": radius, "faction": self.cleaned_data.get("faction_id", "")}


class HazardForm(Hazard, PlaceForm):
    """A place that remembers the answers to one of its game's dialogs, to be applied from the map."""

    answers: ClassVar[tuple[str, ...]]  # fields of this form

    class Meta(PlaceForm.Meta):
        fields = ["name", "threat", "text", "notes", "hidden"]

    def prepare(self) -> None:
        super().prepare()
        del self.fields["faction_id"]
        self.initial.update(
            {"name": self.title, "hidden": True} if self.is_new else self.answers_of(self.instance)
        )
        self.order_fields(["name", *self.answers])

    def values(self) -> dict[str, Any]:
        hazard = {"type": self.type, "answers": {name: self.cleaned_data[name] for name in self.answers}}
        return super().values() | {"kind": Place.Kind.HAZARD.value, "hazard": hazard}


def hazard_forms(viewer: Viewer) -> dict[str, type[HazardForm]]:
    """The hazards that the game can put on the map, by the `type` in a place's `hazard`."""
    return {form.type: form for form in game_of(viewer).hazards if issubclass(form, HazardForm)}


FORMS: dict[str, type[FeatureForm]] = {
    "place": PlaceForm,
    "road": RoadForm,
    "territory": TerritoryForm,
    "marker": MarkerForm,
}


def form_of(viewer: Viewer, feature: Place | Road | Territory | Marker) -> type[FeatureForm]:
    if isinstance(feature, Place) and feature.hazard:
        return hazard_forms(viewer)[feature.hazard["type"]]
    return FORMS[type(feature).__name__.lower()]


class ShapeForm(forms.Form):
    def __init__(self, least: int, data: Any) -> None:
        super().__init__(data)
        self.fields["points"] = PointsField(least)


class PutForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        self.fields["characters"] = party_field(viewer, label=_("Who is here"))
