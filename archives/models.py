"""What a campaign remembers of the adventures that came into it."""

from django.db import models

from campaigns.models import Campaign, Tracked
from campaigns.models.shapes import Id, shaped


class Arrival(Tracked):
    """One import. By it, a second import of the same things knows that they are here."""

    topic = "adventures"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(max_length=120)
    number = models.BigIntegerField()  # the entry's
    bundled = models.CharField(max_length=60, blank=True)  # the key of one of our own adventures
    rows = shaped(
        dict[Id, Id], models.JSONField(default=dict)
    )  # each id in the file, and the one it got here

    def __str__(self) -> str:
        return self.name
