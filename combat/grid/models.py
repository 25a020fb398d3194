"""A fight's grid. Walls, fog and each token are rows of their own, so that each is undone by itself."""

from collections.abc import Iterable
from typing import Annotated

from django.db import models

from campaigns.models import Tracked, Upload
from campaigns.models.shapes import limited, shaped
from rules.grid import Cell

SMALLEST, LARGEST = 5, 100  # cells a side


class Grid(Tracked):
    topic = "fight"

    fight = models.OneToOneField("combat.Fight", models.CASCADE, related_name="+")
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    background = models.ForeignKey(Upload, models.CASCADE, null=True, related_name="+")


class Paint(models.TextChoices):
    WALLS = "walls"
    FOG = "fog"


class Layer(Tracked):
    topic = "fight"

    grid = models.ForeignKey(Grid, models.CASCADE, related_name="layers")
    paint = models.CharField(max_length=5, choices=Paint)
    # a hexadecimal number for each row, with a bit for each column
    rows = shaped(list[Annotated[str, limited(pattern="^[0-9a-f]{1,100}$")]], models.JSONField(default=list))

    class Meta:
        constraints = [models.UniqueConstraint("grid", "paint", name="one_layer_a_paint")]

    @property
    def cells(self) -> frozenset[Cell]:
        rows = enumerate(int(row, 16) for row in self.rows)
        return frozenset((x, y) for y, bits in rows for x in range(bits.bit_length()) if bits >> x & 1)

    def cover(self, cells: Iterable[Cell]) -> None:
        rows = [0] * self.grid.height
        for x, y in cells:
            if x < self.grid.width and y < self.grid.height:
                rows[y] |= 1 << x
        self.rows = [f"{bits:x}" for bits in rows]


class Token(Tracked):
    topic = "fight"

    grid = models.ForeignKey(Grid, models.CASCADE, related_name="tokens")
    combatant = models.OneToOneField("combat.Combatant", models.CASCADE, related_name="+")
    x = models.PositiveSmallIntegerField()
    y = models.PositiveSmallIntegerField()
    fogged = models.BooleanField(default=False)  # its NPC is hidden only for as long as fog covers it

    @property
    def cell(self) -> Cell:
        return self.x, self.y
