"""Traders, their money, and what they and the factions think of each character."""

from decimal import Decimal
from fractions import Fraction

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Audience
from campaigns.models import Campaign, Tracked
from campaigns.models.shapes import Id, shaped
from characters.models import Character
from inventory.fields import number
from inventory.models import Container
from inventory.models.shapes import (
    ItemSpec,
)
from rules.trade import MAX_ATTITUDE, MOST_MONEY
from world.models.factions import Faction
from world.models.places import Place
from world.models.shapes import Offer


class Currency(Tracked):
    """Local money. Wherever a currency is None, the game's base money is meant."""

    topic = "trade"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(_("Title"), max_length=40)
    cents = models.PositiveIntegerField()  # hundredths of the base money that one unit is worth
    # where it circulates; by id, since a place may go
    places = shaped(list[Id], models.JSONField(default=list))

    def __str__(self) -> str:
        return self.name

    @property
    def rate(self) -> Fraction:
        return Fraction(self.cents, 100)

    @property
    def worth(self) -> Decimal:
        """The rate, as people write it."""
        return Decimal(self.cents) / 100


class Holding(Tracked):
    """Money beside someone's things. A character's base money is on the sheet instead."""

    topic = "trade"

    container = models.ForeignKey(Container, models.CASCADE, related_name="+")
    currency = models.ForeignKey(Currency, models.CASCADE, null=True, related_name="+")
    amount = models.PositiveBigIntegerField(default=0)


class Trader(Tracked):
    topic = "trade"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    container = models.OneToOneField(Container, models.CASCADE, related_name="+")
    name = models.CharField(_("Name"), max_length=120)
    place = models.ForeignKey(Place, models.CASCADE, null=True, related_name="+")  # None: anywhere
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, related_name="+")
    currency = models.ForeignKey(Currency, models.CASCADE, null=True, related_name="+")  # None: the place's
    attitude = models.SmallIntegerField(
        _("Attitude to everyone"),
        default=0,
        validators=[MinValueValidator(-MAX_ATTITUDE), MaxValueValidator(MAX_ATTITUDE)],
        help_text=_("From −100 to 100."),
    )
    restock_days = number(_("Restocks every, days"), 365, default=3, help_text=_("With 0: never."))
    usual_purse = number(_("Purse after restocking"), MOST_MONEY)
    text = models.TextField(_("What everyone knows"), max_length=4000, blank=True)
    notes = models.TextField(_("GM's notes"), max_length=4000, blank=True)
    hidden = models.BooleanField(_("Hidden from the players"), default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def witnesses(self) -> Audience:
        return GM if self.hidden or (self.place and self.place.hidden) else EVERYONE


class Supply(Tracked):
    """What restocking brings a trader's stock back up to."""

    topic = "trade"

    trader = models.ForeignKey(Trader, models.CASCADE, related_name="supplies")
    spec = shaped(ItemSpec, models.JSONField())
    quantity = models.PositiveIntegerField(default=0)


class Standing(Tracked):
    """With a faction or with a trader. No row means 0."""

    topic = "characters"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, related_name="+")
    trader = models.ForeignKey(Trader, models.CASCADE, null=True, related_name="+")
    value = models.SmallIntegerField(default=0)

    @property
    def party_id(self) -> str:
        return self.faction_id or self.trader_id or ""


class Swap(Tracked):
    """A deal between two characters. Nothing moves until both have confirmed the same version."""

    topic = "trade"

    first = models.ForeignKey(Character, models.CASCADE, related_name="+")
    second = models.ForeignKey(Character, models.CASCADE, related_name="+")
    offers = shaped(dict[Id, Offer], models.JSONField(default=dict))  # by character
    version = models.CharField(max_length=16)  # random, so that an undone edit never lends its number
    confirmed = models.CharField(max_length=16, blank=True)  # the character who has agreed so far

    def partner_of(self, character_id: str) -> Character:
        return self.second if character_id == self.first_id else self.first

    @property
    def keepers(self) -> Audience:
        return self.first.keepers | self.second.keepers
