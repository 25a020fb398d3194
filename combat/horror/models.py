"""What hangs in the air during a Horror fight, while somebody decides."""

from django.db import models

from campaigns.models import Tracked
from campaigns.models.shapes import Count, Id, shaped
from inventory.models.shapes import (
    ItemSpec,
)
from rules.grid import Cell


class HorrorBlow(Tracked):
    """A melee hit whose target has yet to say whether to parry."""

    topic = "fight"

    attacker = models.ForeignKey("combat.Combatant", models.CASCADE, related_name="+")
    defender = models.ForeignKey("combat.Combatant", models.CASCADE, related_name="+")
    weapon = shaped(ItemSpec, models.JSONField(), or_empty=True)  # its spec; empty for a fist
    face = models.PositiveSmallIntegerField()
    critical = models.BooleanField()


class HorrorGrenade(Tracked):
    """One throw. It stays after the blast, so that the grid can show where it fell."""

    topic = "fight"

    fight = models.ForeignKey("combat.Fight", models.CASCADE, related_name="+")
    round = models.PositiveIntegerField()
    thrower = models.CharField(max_length=16)  # a character, who may since have left
    spec = shaped(ItemSpec, models.JSONField())
    scene = models.CharField(max_length=16, blank=True)  # if blank, cells are those of the fight's scene
    aim = shaped(Cell, models.JSONField(null=True))  # cells, on a grid
    landing = shaped(Cell, models.JSONField(null=True))
    # without one: from where it fell, by character
    distances = shaped(dict[Id, Count], models.JSONField(default=dict))
    live = models.BooleanField(default=True)

    @property
    def cell(self) -> Cell | None:
        return (self.landing[0], self.landing[1]) if self.landing else None
