"""Where characters stand, and what they have seen."""

from django.db import models

from campaigns.models import Tracked
from campaigns.models.shapes import shaped
from characters.models import Character
from scenes.models import shapes
from scenes.models.fittings import OnACell
from scenes.models.scene import Scene


class Side(models.IntegerChoices):
    PARTY = 0
    FOES = 1
    RIVALS = 2  # at odds with the foes as well


class Token(OnACell):
    """It stays when its scene closes. Of a character's tokens, at most one is in an open scene."""

    secrecy = ("met", "spotted")

    character = models.ForeignKey(Character, models.CASCADE, related_name="tokens")
    side = models.PositiveSmallIntegerField(choices=Side, default=Side.FOES)
    met = models.BooleanField(default=False)  # an NPC whom the party has seen
    spotted = models.BooleanField(default=False)  # it has given its place away, and has not moved since
    # if any, the only characters who see it
    phantom_of = shaped(shapes.Characters, models.JSONField(default=list))

    class Meta:
        constraints = [models.UniqueConstraint("scene", "character", name="one_token_a_scene")]


class Glimpse(Tracked):
    """What one action showed a character for the first time. It never changes, and so blocks no undo."""

    topic = "scene"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    number = models.BigIntegerField()  # the entry's
    cells = shaped(shapes.PackedCells, models.TextField(blank=True))
    # by id: open, for those that are not as it last saw them
    doors = shaped(shapes.DoorsSeen, models.JSONField(default=dict))
