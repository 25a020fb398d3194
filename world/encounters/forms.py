"""The GM's forms for an encounter."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.pages.odds import Odds, OddsForm
from campaigns.viewer import Viewer
from campaigns.words import choices, word
from combat.limits import MOST_AT_ONCE
from inventory.models.catalogue import description_of, name_of
from rules.encounters import Encounter
from world.encounters.drawing import SIDES, bestiary
from world.encounters.odds import of_one_roll
from world.game import game_of
from world.models import Meeting
from world.travel.forms import GroupForm
from world.travel.selectors import where_together

KINDS = [("", _("By the dice")), *choices(kind for kind in Encounter if kind is not Encounter.NOTHING)]


class RollEncounterForm(GroupForm, OddsForm):
    kind = forms.ChoiceField(label=_("Random encounter"), choices=KINDS, required=False)

    odds_title = _("What the dice may bring")

    def odds(self) -> list[Odds]:
        answers = self.so_far()
        party = answers.get("characters", [])
        try:
            point = where_together(self.viewer, party)
        except Refusal:
            return []
        return [] if answers.get("kind") else of_one_roll(self.viewer, party, point)


class MeetingForm(forms.Form):
    name = forms.CharField(label=_("Title"), max_length=120, required=False)
    description = forms.CharField(
        label=_("What the players are told"),
        max_length=4000,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )

    def __init__(self, viewer: Viewer, meeting: Meeting, data: Any) -> None:
        story, kind = meeting.story, Encounter(meeting.kind)
        super().__init__(
            data, initial={"name": str(word(name_of(story))), "description": description_of(story)}
        )
        creatures = [
            (row.key, f"{row} · {_('Threat')} {game_of(viewer).threat_of(row)}") for row in bestiary(viewer)
        ]
        held = {band["creature"].get("key"): str(word(name_of(band["creature"]))) for band in meeting.bands}
        creatures += [(key, name) for key, name in held.items() if key not in dict(creatures)]
        self.sides = range(max(SIDES.get(kind, 0), len(meeting.bands)))
        for side in self.sides:
            band = meeting.bands[side] if side < len(meeting.bands) else {"creature": {}, "count": 1}
            self.fields[f"key{side}"] = forms.ChoiceField(
                label=_("Against") if side and kind is Encounter.SKIRMISH else _("From the bestiary"),
                choices=creatures,
                initial=band["creature"].get("key"),
            )
            if kind is not Encounter.CORPSE:
                self.fields[f"count{side}"] = forms.IntegerField(
                    label=_("How many"), min_value=1, max_value=MOST_AT_ONCE, initial=band["count"]
                )
        if kind is Encounter.LOCATION:
            self.fields["days"] = forms.IntegerField(
                label=_("Days that a location lasts"),
                min_value=1,
                max_value=365,
                initial=story.get("days", 1),
            )
        else:
            del self.fields["name"]
        self.order_fields([name for name in self.fields if name != "description"])

    def arguments(self) -> dict[str, Any]:
        """A text that the GM rewrites replaces the table's in every language."""
        data = self.cleaned_data
        story = {
            f"{name}_{code}": data[name]
            for name in ("name", "description")
            if name in self.changed_data
            for code, _language in settings.LANGUAGES
        }
        return {
            "story": story | ({"days": data["days"]} if "days" in data else {}),
            "bands": [
                {"key": data[f"key{side}"], "count": data.get(f"count{side}", 1)} for side in self.sides
            ],
        }
