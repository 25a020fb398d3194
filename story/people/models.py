"""A person, who has met them, the parts that they play, and their ties."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, Audience, gm_and
from campaigns.memory import rows_of
from campaigns.models import Campaign, Tracked, User
from campaigns.pictures.fields import PictureColumn
from characters.models import Character
from world.models import Faction, Place, Quest, Trader


class Person(Tracked):
    """`str(person)` is the name that the players may hear. `name` may be a secret."""

    topic = "people"
    secrecy = ("met", "name", "guise", "unmasked")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(_("Name"), max_length=120)
    guise = models.CharField(_("Known to the players as"), max_length=120, blank=True)
    unmasked = models.BooleanField(default=False)  # the players know who was behind the guise
    met = models.BooleanField(default=False)  # by everyone
    portrait = PictureColumn(square=True)
    text = models.TextField(_("What everyone knows"), max_length=4000, blank=True)
    notes = models.TextField(_("Secrets"), max_length=4000, blank=True)
    place = models.ForeignKey(Place, models.CASCADE, null=True, related_name="+")
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return self.guise if self.masked else self.name

    @property
    def masked(self) -> bool:
        return bool(self.guise) and not self.unmasked

    @property
    def acquaintances(self) -> list["Acquaintance"]:
        return rows_of(Acquaintance, campaign_id=self.campaign_id).where(person_id=self.pk)

    @property
    def witnesses(self) -> Audience:
        return EVERYONE if self.met else gm_and(*(each.user_id for each in self.acquaintances))


class Acquaintance(Tracked):
    """A member who has met someone whom the others have not."""

    topic = "people"
    secrecy = ("user_id",)

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")


class Part(Tracked):
    """A person's sheet, shop or quest: one of the three. Either end may be deleted, and the other stays."""

    topic = "people"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    trader = models.ForeignKey(Trader, models.CASCADE, null=True, related_name="+")
    quest = models.ForeignKey(Quest, models.CASCADE, null=True, related_name="+")

    @property
    def row_id(self) -> str:
        return self.character_id or self.trader_id or self.quest_id or ""


class Tie(Tracked):
    """From a person to another, or to a place. It reads: person, label, other."""

    topic = "people"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    other = models.ForeignKey(Person, models.CASCADE, null=True, related_name="+")
    place = models.ForeignKey(Place, models.CASCADE, null=True, related_name="+")
    label = models.CharField(_("What ties them"), max_length=120)
    hidden = models.BooleanField(_("Hidden from the players"), default=True)
