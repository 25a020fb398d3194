"""Organisations of the world."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Tracked


class Faction(Tracked):
    """Deleting one cascades into its places: set their `faction` to None first."""

    topic = "map"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="factions")
    name = models.CharField(_("Title"), max_length=120)
    text = models.TextField(_("What everyone knows"), max_length=4000, blank=True)
    notes = models.TextField(_("GM's notes"), max_length=4000, blank=True)
    colour = models.CharField(_("Colour"), max_length=7, default="#3f7fbf")
    hidden = models.BooleanField(_("Hidden from the players"), default=False)

    def __str__(self) -> str:
        return self.name
