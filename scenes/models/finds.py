"""What lies in a scene to be found, and what each character has already tried."""

from django.db import models

from campaigns.models import Tracked
from characters.models import Character
from inventory.models import Container
from scenes.models.fittings import OnACell
from scenes.models.scene import Scene


class Cache(OnACell):
    """A chest, a desk or a loose board. Opening it turns its contents into loot."""

    container = models.OneToOneField(Container, models.CASCADE, related_name="+")
    label = models.CharField(max_length=120)
    money = models.PositiveIntegerField(default=0)
    hidden = models.BooleanField(default=False)  # until a search finds it


class Tried(Tracked):
    """Something that comes once for each character here, such as a go at one lock."""

    topic = "scene"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    what = models.CharField(max_length=40)
