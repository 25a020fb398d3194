"""The GM's forms for a journey."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.engine.clock import DAY, HOUR, MINUTE
from campaigns.forms import RollForm
from campaigns.memory import all_of
from campaigns.pages.odds import Odds, OddsForm
from campaigns.viewer import Viewer
from campaigns.words import duration
from characters.selectors import party_of
from rules.travel import position
from world.encounters.odds import on_the_way
from world.forms import party_field
from world.map.forms.fields import PointsField, parse_point
from world.map.selectors import groups
from world.models import Journey
from world.models.places import THREATS
from world.travel.actions import HALFWAY, interval, roll_times
from world.travel.selectors import ON_FOOT, Stop, plan, vehicles

_INTERVALS = (15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, DAY, 7 * DAY)


def _forced_field(initial: bool) -> forms.Field:
    return forms.BooleanField(label=_("Forced march, with no sleep"), required=False, initial=initial)


class StopsField(PointsField):
    def parse(self, text: str) -> Stop:
        return text if re.fullmatch(r"[0-9a-f]{16}", text) else parse_point(text)


class GroupForm(RollForm):
    """For one group of the party: the one with the character `lead`, or else the largest."""

    threat = forms.TypedChoiceField(
        label=_("Threat"),
        choices=[("", _("By the map")), *THREATS],
        coerce=int,
        empty_value=None,
        required=False,
    )

    def __init__(self, viewer: Viewer, data: Any, lead: str = "", **options: Any) -> None:
        super().__init__(viewer, data, **options)
        del self.fields["hidden"]
        found = sorted(groups(viewer), key=lambda group: group.id != lead)
        members = found[0].characters if found else party_of(viewer)
        self.fields["characters"] = party_field(viewer)
        self.initial["characters"] = [character.pk for character in members]
        self.order_fields(["characters"])


class JourneyForm(GroupForm, OddsForm):
    odds_title = _("Chance of an encounter")

    points = StopsField(1)
    vehicle = forms.ChoiceField(label=_("Transport"), required=False)
    every = forms.TypedChoiceField(label=_("Random encounters"), coerce=int, initial=HALFWAY)
    by_road = forms.BooleanField(label=_("Take roads where they are quicker"), required=False, initial=True)

    folded = ("threat", "faces")

    def __init__(self, viewer: Viewer, data: Any, **options: Any) -> None:
        super().__init__(viewer, data, **options)
        self.fields["forced"] = _forced_field(viewer.settings.forced_march)
        label = _("%(what)s: %(road)s km/h, off the road %(rough)s")
        speeds = [("", _("On foot"), ON_FOOT.road, ON_FOOT.rough)]
        speeds += [(row.key, row, row.road_speed, row.rough_speed) for row in all_of(viewer, vehicles)]
        self.set_choices(
            "vehicle",
            [
                (key, label % {"what": what, "road": road, "rough": rough})
                for key, what, road, rough in speeds
            ],
        )
        regular = [
            (seconds, _("A roll every %(time)s") % {"time": duration(seconds)}) for seconds in _INTERVALS
        ]
        self.set_choices("every", [(0, _("No rolls")), (HALFWAY, _("One roll, halfway")), *regular])

    def way(self) -> dict[str, Any]:
        """The arguments that settle the route."""
        data = self.cleaned_data
        return {
            "character_ids": data["characters"],
            "stops": data["points"],
            "vehicle": data["vehicle"],
            "by_road": data["by_road"],
        }

    def odds(self) -> list[Odds]:
        data = self.so_far()
        if not data.keys() >= {"characters", "points", "vehicle", "every"}:
            return []
        try:
            way = plan(self.viewer, data["characters"], data["points"], data["vehicle"], data["by_road"])
        except Refusal:
            return []
        end = way.route.end.seconds
        rolls = roll_times(interval(data["every"], end), 0, end)
        return on_the_way(
            self.viewer, data["characters"], [position(way.route.milestones, at)[:2] for at in rolls]
        )


class GoOnForm(RollForm, OddsForm):
    odds_title = JourneyForm.odds_title

    def __init__(self, viewer: Viewer, data: Any, journey: Journey) -> None:
        super().__init__(viewer, data)
        del self.fields["hidden"]
        self.fields["forced"] = _forced_field(journey.forced)
        self.journey = journey

    def odds(self) -> list[Odds]:
        journey = self.journey
        rolls = roll_times(journey.every, journey.elapsed, journey.milestones[-1].seconds)
        stones = journey.milestones
        return on_the_way(self.viewer, journey.travellers, [position(stones, at)[:2] for at in rolls])
