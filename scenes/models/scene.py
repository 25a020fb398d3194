"""A scene, whether it is in play, and what the GM has shown or hidden in it by hand."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Tracked, Upload
from campaigns.models.shapes import shaped
from rules.grid import Cell
from rules.scenes.light import Daylight
from scenes.models import shapes

DAYLIGHTS = [
    (Daylight.DAY.value, _("Daylight")),
    (Daylight.DUSK.value, _("Dusk")),
    (Daylight.DARK.value, _("Darkness")),
]


class Scene(Tracked):
    """With a width of 0 it is only a picture and text."""

    topic = "scene"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(max_length=120, blank=True)
    text = models.TextField(blank=True)  # to read aloud
    notes = models.TextField(blank=True)  # the GM's
    picture = models.ForeignKey(Upload, models.CASCADE, null=True, related_name="+")  # shown whole
    ground = models.ForeignKey(Upload, models.CASCADE, null=True, related_name="+")  # lies under the grid
    width = shaped(shapes.Width, models.PositiveSmallIntegerField(default=0))
    height = shaped(shapes.Height, models.PositiveSmallIntegerField(default=0))
    daylight = shaped(Daylight, models.CharField(max_length=4, choices=DAYLIGHTS, default=Daylight.DAY.value))
    line_of_sight = models.BooleanField(default=True)  # without it, only the GM's brush hides anything
    entrance_x = shaped(shapes.InCells, models.PositiveSmallIntegerField(null=True))
    entrance_y = shaped(shapes.InCells, models.PositiveSmallIntegerField(null=True))

    def __str__(self) -> str:
        return self.name or str(_("Battle grid"))

    @property
    def entrance(self) -> Cell | None:
        return (
            None if self.entrance_x is None or self.entrance_y is None else (self.entrance_x, self.entrance_y)
        )

    @property
    def way_in(self) -> Cell:
        """Its entrance, or else its bottom left corner."""
        return self.entrance or (0, max(self.height - 1, 0))


class OpenScene(Tracked):
    """A scene is in play while it has one of these. Apart from it, so that editing blocks no undo of play."""

    topic = "scene"
    secrecy = ("scene_id", "text_shown")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    scene = models.OneToOneField(Scene, models.CASCADE, related_name="opening")
    number = models.BigIntegerField(default=0)  # of the entry that last brought anyone there
    paused = models.BooleanField(default=False)  # players cannot move or work doors outside a fight
    text_shown = models.BooleanField(default=False)


class Paint(Tracked):
    class Kind(models.TextChoices):
        SHOWN = "shown"
        HIDDEN = "hidden"

    topic = "scene"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=6, choices=Kind)
    cells = shaped(shapes.PackedCells, models.TextField(blank=True))

    class Meta:
        constraints = [models.UniqueConstraint("scene", "kind", name="one_paint_of_a_kind")]
