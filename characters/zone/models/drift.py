"""The parts of a point that the clock hands from one step to the next."""

from django.db import models

from campaigns.models import Tracked
from characters.models.character import Character


class ZoneDrift(Tracked):
    """Only the clock writes this row, so a round of a fight does not block the undo of a shot."""

    topic = "clock"

    character = models.OneToOneField(Character, models.CASCADE, related_name="zone_drift")
    parts = models.JSONField(default=dict)  # such as {"health": "5/24"}
