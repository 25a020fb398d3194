"""Things in play, and what holds them."""

from typing import Annotated, Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Tracked
from campaigns.models.shapes import shaped
from campaigns.models.tracked import Row
from inventory.models.catalogue import UNIDENTIFIED, HoldsSpec
from inventory.models.shapes import ITEM_STATE, ItemSpec


class Container(Tracked):
    class Kind(models.TextChoices):
        CARRIED = "carried"
        GROUND = "ground"
        STASH = "stash"  # the party's
        LOOT = "loot"

    topic = "items"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.CARRIED)


class Carrying(models.TextChoices):
    """How its bearer has an item: the values of `Item.place`."""

    WIELDED = "wielded", _("In hand")
    WORN = "worn", _("Worn")
    CARRIED = "carried", _("In the pack")


class Item(HoldsSpec, Tracked):
    """One thing, or a stack of alike things."""

    topic = "items"

    container = models.ForeignKey(Container, models.CASCADE, related_name="items")
    spec = shaped(ItemSpec, models.JSONField())  # a copy of its catalogue row
    quantity = models.PositiveIntegerField(default=1)
    place = models.CharField(max_length=10, choices=Carrying, default=Carrying.CARRIED)
    # what its game tracks for this one thing, such as loaded rounds
    state = shaped(Annotated[dict[str, Any], ITEM_STATE], models.JSONField(default=dict))

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(quantity__gt=0), name="no_empty_stacks")]

    @property
    def key(self) -> str:
        return self.spec.get("key", "")

    @property
    def unidentified(self) -> bool:
        return UNIDENTIFIED in self.spec

    @classmethod
    def secrecy_of(cls, row: Row) -> object:
        return UNIDENTIFIED in row.get("spec", ())

    @property
    def natural(self) -> bool:
        """Teeth and claws: no load, and never dropped."""
        return self.spec.get("natural", False)
