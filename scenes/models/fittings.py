"""What is built into a scene. Points are in 256ths of a cell, from its top left."""

from django.db import models

from campaigns.models import Tracked
from campaigns.models.shapes import shaped
from rules.scenes.geometry import Segment
from rules.scenes.plan import Barrier
from scenes.models import shapes
from scenes.models.scene import Scene


class Walls(Tracked):
    """A stroke of the editor, or a handful of imported segments: erasing one rewrites only its own row."""

    topic = "scene"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    kind = shaped(
        Barrier, models.CharField(max_length=6, choices=[(kind.value, kind.value) for kind in Barrier])
    )
    segments = shaped(shapes.Segments, models.JSONField(default=list))  # [x, y, x, y] each


class Door(Tracked):
    topic = "scene"
    secrecy = ("secret",)

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    x1 = shaped(shapes.InUnits, models.IntegerField())
    y1 = shaped(shapes.InUnits, models.IntegerField())
    x2 = shaped(shapes.InUnits, models.IntegerField())
    y2 = shaped(shapes.InUnits, models.IntegerField())
    open = models.BooleanField(default=False)
    locked = models.BooleanField(default=False)
    secret = models.BooleanField(default=False)  # to the players it is wall
    key = models.CharField(max_length=120, blank=True)  # the name of the item that unlocks it

    @property
    def segment(self) -> Segment:
        return self.x1, self.y1, self.x2, self.y2


class Light(Tracked):
    topic = "scene"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    x = shaped(shapes.InUnits, models.IntegerField())
    y = shaped(shapes.InUnits, models.IntegerField())
    radius = shaped(shapes.Radius, models.PositiveSmallIntegerField())  # in cells
    colour = shaped(shapes.Colour, models.CharField(max_length=6, blank=True))  # RRGGBB
    lit = models.BooleanField(default=True)


class OnACell(Tracked):
    topic = "scene"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    x = shaped(shapes.InCells, models.PositiveSmallIntegerField())
    y = shaped(shapes.InCells, models.PositiveSmallIntegerField())

    class Meta:
        abstract = True

    @property
    def cell(self) -> tuple[int, int]:
        return self.x, self.y


class Exit(OnACell):
    """Whoever takes it comes out by the way back, if the other scene has one, or else at its entrance."""

    target = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    label = models.CharField(max_length=120, blank=True)  # all that the players read of where it leads
    hidden = models.BooleanField(default=False)


class Pin(OnACell):
    """A note of the GM's own."""

    label = models.CharField(max_length=120)
    text = models.TextField(blank=True)
