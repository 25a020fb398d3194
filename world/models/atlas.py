"""The sheet that a campaign's map is drawn on."""

from fractions import Fraction
from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.models import Campaign, Tracked, Upload
from rules.travel import WIDTH
from world.models.places import THREATS


class Atlas(Tracked):
    """A campaign has no row until the GM changes something; until then its map is blank."""

    topic = "map"

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    tiles = models.ForeignKey(Upload, models.CASCADE, null=True, related_name="+")  # see world.map.tiling
    built_in = models.BooleanField(default=False)  # the game's own drawing, in static/maps
    metres = models.PositiveBigIntegerField(default=60_000)  # from the left edge to the right
    start_threat = models.PositiveSmallIntegerField(
        _("Highest threat at a starting point"), choices=THREATS, default=2
    )

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        return rows_of(cls, campaign_id=campaign.pk).first() or cls(campaign=campaign)

    @property
    def height(self) -> int:
        return WIDTH * self.tiles.height // self.tiles.width if self.tiles else WIDTH * 7 // 10

    @property
    def unit_metres(self) -> Fraction:
        return Fraction(self.metres, WIDTH)
