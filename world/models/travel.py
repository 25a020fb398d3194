"""Journeys under way, encounters waiting for the GM, and the shape of each game's tables for them."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Tracked
from campaigns.models.shapes import Id, shaped
from campaigns.words import choices
from combat.models import Fight
from inventory.fields import number
from inventory.models import CatalogueRow
from rules.encounters import Encounter
from rules.travel import Milestone
from world.models.shapes import Band, Lot, Passed, Point, Route, Story, Way


class Journey(Tracked):
    """It is deleted on arrival. Characters and places are named by id, since either may go meanwhile.

    Its seconds are those on the move, without sleep.
    """

    topic = "map"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    travellers = shaped(list[Id], models.JSONField())
    route = shaped(Route, models.JSONField())
    places = shaped(Passed, models.JSONField())  # on the way
    elapsed = models.BigIntegerField(default=0)
    every = models.BigIntegerField()  # seconds between rolls for an encounter; 0 for none
    threat = models.PositiveSmallIntegerField(null=True)  # None follows the map
    forced = models.BooleanField(default=False)  # a march with no sleep
    phase = models.PositiveIntegerField(default=0)  # seconds since they set out or last woke
    way = shaped(Way, models.JSONField(default=dict), or_empty=True)  # see world.travel.measuring
    hazards = shaped(Passed, models.JSONField(default=list))  # those halted at

    @property
    def milestones(self) -> list[Milestone]:
        return [Milestone(*stone) for stone in self.route]


class Meeting(Tracked):
    """A rolled encounter. It is the GM's secret, and is deleted once played or dismissed."""

    topic = "map"
    secrecy = ("kind", "fight_id")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    characters = shaped(list[Id], models.JSONField())
    point = shaped(Point, models.JSONField(null=True))
    threat = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=12, choices=choices(Encounter))
    story = shaped(Story, models.JSONField(default=dict))  # a spec of a row of the game's table
    bands = shaped(list[Band], models.JSONField(default=list))  # one for each side, or kind of enemy
    finds = shaped(list[Lot], models.JSONField(default=list))  # laid out when it is played
    source = models.CharField(max_length=16, blank=True, default="")  # the GM's own table that gave it
    fight = models.ForeignKey(Fight, models.CASCADE, null=True, related_name="+")

    @property
    def watched(self) -> bool:
        """A skirmish that has begun without the party."""
        return self.fight_id is not None


class Vehicle(CatalogueRow):
    section = "vehicles"

    road_speed = number(_("Speed on a road, km/h"), 5000, 1, default=40)
    rough_speed = number(_("Speed off the road, km/h"), 5000, 1, default=10)

    class Meta(CatalogueRow.Meta):
        abstract = True


class EncounterRow(CatalogueRow):
    """Its description is what the players are told."""

    section = "encounters"

    kind: "models.CharField[str, str]"
    weight = number(_("Weight in the roll"), 100, 1, default=1)
    days = number(_("Days that a location lasts"), 365, 1, default=3)

    class Meta(CatalogueRow.Meta):
        abstract = True
