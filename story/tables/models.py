"""A random table, and the places and territories whose encounters it gives."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Audience
from campaigns.models import Campaign, Tracked
from campaigns.models.shapes import shaped
from rules.tables.reading import MOST_LETTERS
from world.models import Place, Territory


class RandomTable(Tracked):
    """Players may roll one that is not hidden. Its rows are always the GM's."""

    topic = "tables"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(_("Title"), max_length=120)
    text = models.TextField(max_length=MOST_LETTERS)  # as pasted: see rules.tables.reading
    hidden = models.BooleanField(default=True)
    # The catalogue keys of the items and creatures that it names, by folded name: these outlast a renaming.
    keys = shaped(dict[str, str], models.JSONField(default=dict))

    def __str__(self) -> str:
        return self.name

    @property
    def witnesses(self) -> Audience:
        return GM if self.hidden else EVERYONE


class Habitat(Tracked):
    """A place or a territory whose encounters come from a table. Only the GM knows."""

    topic = "tables"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    table = models.ForeignKey(RandomTable, models.CASCADE, related_name="habitats")
    place = models.OneToOneField(Place, models.CASCADE, null=True, related_name="+")
    territory = models.OneToOneField(Territory, models.CASCADE, null=True, related_name="+")

    @property
    def area_id(self) -> str:
        return self.place_id or self.territory_id or ""
