"""What is on the map. A point is [x, y] from its top left corner, in the units of `rules.travel`."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Audience, gm_and
from campaigns.models import Campaign, Tracked, User
from campaigns.models.shapes import shaped
from campaigns.pictures.fields import PictureColumn
from campaigns.words import in_language
from characters.models import Character
from rules.travel import Point
from world.models.factions import Faction
from world.models.shapes import Hazard, Points, Wordings

THREATS = [(level, str(level)) for level in range(1, 6)]


class Feature(Tracked):
    """Something that the GM puts on the map."""

    topic = "map"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(_("Title"), max_length=120)
    hidden = models.BooleanField(_("Hidden from the players"), default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def witnesses(self) -> Audience:
        return GM if self.hidden else EVERYONE


class Place(Feature):
    class Kind(models.TextChoices):
        SETTLEMENT = "settlement", _("Settlement")
        LOCATION = "location", _("Large location")
        ANOMALOUS = "anomalous", _("Anomalous area")
        HAZARD = "hazard", _("Hazard")
        FOUND = "found", _("Chance location")

    kind = models.CharField(_("Kind"), max_length=12, choices=Kind, default=Kind.SETTLEMENT)
    x = models.IntegerField()
    y = models.IntegerField()
    radius = models.PositiveIntegerField(default=0)
    threat = models.PositiveSmallIntegerField(_("Threat"), choices=THREATS, default=1)
    text = models.TextField(_("What everyone knows"), max_length=4000, blank=True)
    notes = models.TextField(_("GM's notes"), max_length=4000, blank=True)
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="places")
    picture = PictureColumn()
    expires = models.BigIntegerField(null=True)  # on the campaign's clock
    # what its game needs to apply it; for the GM only
    hazard = shaped(Hazard, models.JSONField(default=dict), or_empty=True)
    # [ru, en] of its "name" and "text", when a table gave them
    wordings = shaped(Wordings, models.JSONField(default=dict))

    def __str__(self) -> str:
        return self.worded("name")

    def worded(self, column: str) -> str:
        """In the reader's language, until the GM rewrites it."""
        written, given = getattr(self, column), self.wordings.get(column, ())
        return in_language(*given) if written and written in given else written

    @property
    def point(self) -> Point:
        return self.x, self.y


class Territory(Feature):
    faction = models.ForeignKey(Faction, models.CASCADE, related_name="territories")
    points = shaped(Points, models.JSONField())

    @property
    def witnesses(self) -> Audience:
        return GM if self.hidden or self.faction.hidden else EVERYONE


class Road(Feature):
    points = shaped(Points, models.JSONField())


class Marker(Tracked):
    """A member's own pin."""

    topic = "map"
    secrecy = ("shared",)

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    owner = models.ForeignKey(User, models.PROTECT, related_name="+")
    name = models.CharField(_("Title"), max_length=120)
    text = models.TextField(_("Note"), max_length=4000, blank=True)
    shared = models.BooleanField(_("Show it to everyone"), default=False)
    x = models.IntegerField()
    y = models.IntegerField()

    def __str__(self) -> str:
        return self.name

    @property
    def witnesses(self) -> Audience:
        return EVERYONE if self.shared else gm_and(self.owner_id)


class Location(Tracked):
    """Where a character is: at a place, or at a bare point."""

    topic = "map"

    character = models.OneToOneField(Character, models.CASCADE, related_name="location")
    place = models.ForeignKey(Place, models.CASCADE, null=True, related_name="visitors")
    x = models.IntegerField()
    y = models.IntegerField()
