"""Hazards on cells, and what passes between them and those who walk there."""

from typing import Annotated, Any

from django.db import models

from campaigns.models import Tracked
from campaigns.models.shapes import ByGame, shaped
from characters.models import Character, RollCall
from scenes.models import shapes
from scenes.models.fittings import OnACell
from scenes.models.scene import Scene

HAZARD_SPEC = ByGame()


class Hazard(Tracked):
    topic = "scene"
    secrecy = ("revealed",)

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    cells = shaped(shapes.PackedCells, models.TextField())
    name = models.CharField(max_length=120, blank=True)  # in place of its kind's
    spec = shaped(Annotated[dict[str, Any], HAZARD_SPEC], models.JSONField())  # "type" names its kind
    revealed = models.BooleanField(default=False)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        """With the rolls that wait because of it."""
        for catch in Catch.objects.filter(hazard=self):
            catch.call.delete()
        return super().delete(*args, **kwargs)


class Oversight(Tracked):
    """The character has had its one roll to notice the hazard."""

    topic = "scene"

    hazard = models.ForeignKey(Hazard, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")


class Catch(OnACell):
    """Someone is in a hazard, and has yet to roll. The cell is the one that they stepped from."""

    hazard = models.ForeignKey(Hazard, models.CASCADE, related_name="+")
    call = models.OneToOneField(RollCall, models.CASCADE, related_name="+")


class Bolt(OnACell):
    """Where the last one that this character threw here lies."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    trail = shaped(shapes.PackedCells, models.TextField(blank=True))  # all that its bolts flew over unharmed


class FarSide(Tracked):
    """Where a crossing ends."""

    topic = "scene"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    cells = shaped(shapes.PackedCells, models.TextField())
