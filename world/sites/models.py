from django.db import models

from campaigns.models import Campaign, Tracked
from scenes.models import Scene
from world.models.places import Place


class Site(Tracked):
    """Where on the map a scene is. Only the GM knows."""

    topic = "scene"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    scene = models.OneToOneField(Scene, models.CASCADE, related_name="+")
    place = models.ForeignKey(Place, models.CASCADE, related_name="+")
