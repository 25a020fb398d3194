"""What a search turns up. Each game has its own method of filling it."""

from typing import Annotated, Any

from django.db import models

from campaigns.models import Campaign, Tracked
from campaigns.models.shapes import Id, Translated, shaped
from campaigns.words import in_language
from inventory.models.items import Container, Item
from inventory.models.shapes import LOOT_FIGURES, LOOT_GUARD


class Loot(Tracked):
    """A stash or a body. It is the GM's secret until revealed, and shut until every guard is beaten."""

    topic = "items"
    secrecy = ("revealed", "guards")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    container = models.OneToOneField(Container, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()  # of the entry that made it, to list the newest first
    name_ru = models.CharField(max_length=160)
    name_en = models.CharField(max_length=160)
    body = models.CharField(max_length=16, blank=True)  # a character, who may since have been deleted
    # what its game rolled for it, such as size and quality
    figures = shaped(Annotated[dict[str, Any], LOOT_FIGURES], models.JSONField(default=dict), or_empty=True)
    # still in the way, in order
    guards = shaped(list[Annotated[str, LOOT_GUARD]], models.JSONField(default=list))
    # the characters who have failed at the first guard
    tried = shaped(list[Id], models.JSONField(default=list))
    revealed = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)  # kept, so that a body is not offered again

    def __str__(self) -> str:
        return in_language(self.name_ru, self.name_en)

    @property
    def is_open(self) -> bool:
        return self.revealed and not self.guards and not self.closed


class Find(Tracked):
    """One line of loot: an item, money, or with neither, a choice that the GM has yet to make."""

    topic = "items"

    loot = models.ForeignKey(Loot, models.CASCADE, related_name="finds")
    position = models.PositiveIntegerField()
    item = models.OneToOneField(Item, models.CASCADE, null=True, related_name="+")
    money = models.PositiveIntegerField(default=0)
    kind = models.CharField(max_length=20, blank=True)  # as rolled
    # for the GM: how it came about, in every language
    rolls = shaped(Translated, models.JSONField(default=dict), or_empty=True)
