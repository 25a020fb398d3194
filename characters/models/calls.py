"""Rolls that the GM has asked for."""

from django.db import models

from campaigns.models import Tracked
from characters.models.character import Character


class RollCall(Tracked):
    """It lasts until it is answered or withdrawn."""

    topic = "journal"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    number = models.BigIntegerField()  # of the entry that asked, for their order
    check_key = models.CharField(max_length=60, blank=True)  # one of its game's checks; else free dice
    difficulty = models.CharField(max_length=20, blank=True)
    situation = models.IntegerField(default=0)
    expression = models.CharField(max_length=100, blank=True)
    reason = models.CharField(max_length=200, blank=True)
    hidden = models.BooleanField(default=False)
