"""Pictures that a campaign's members have uploaded."""

from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.tracked import Tracked


class Upload(Tracked):
    """The file is named after its contents. It never changes, and stays while undo or redo can bring it back.

    It has no address of its own: whatever points at it has a view that decides who may see it.
    """

    topic = "uploads"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="uploads")
    file = models.CharField(max_length=100)  # its name in Django's default storage
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
