"""Work that the party is offered, and what it pays."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.engine import EVERYONE, GM, Audience
from campaigns.models import Campaign, Tracked
from campaigns.models.shapes import Id, shaped
from world.models.places import Place
from world.models.shapes import Growth, Reward
from world.models.trade import Currency


class Quest(Tracked):
    class Status(models.TextChoices):
        ACTIVE = "active", pgettext_lazy("quest", "Active")
        OFFERED = "offered", pgettext_lazy("quest", "Offered")
        HIDDEN = "hidden", pgettext_lazy("quest", "Hidden")
        DONE = "done", pgettext_lazy("quest", "Done")
        FAILED = "failed", pgettext_lazy("quest", "Failed")

    topic = "quests"
    secrecy = ("hidden", "status", "paid")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(_("Title"), max_length=120)
    status = models.CharField(_("State of the quest"), max_length=8, choices=Status, default=Status.HIDDEN)
    giver = models.CharField(_("Given by"), max_length=120, blank=True)
    place = models.ForeignKey(Place, models.CASCADE, null=True, related_name="+")
    text = models.TextField(_("What everyone knows"), max_length=8000, blank=True)
    notes = models.TextField(_("GM's notes"), max_length=8000, blank=True)

    money = models.PositiveIntegerField(default=0)
    currency = models.ForeignKey(Currency, models.CASCADE, null=True, related_name="+")
    items = shaped(list[Reward], models.JSONField(default=list))
    # the change, by faction's or trader's id
    standings = shaped(dict[Id, int], models.JSONField(default=dict))
    # the rewards that only its game has: world.game.Growth
    growth = shaped(Growth, models.JSONField(default=dict))
    secret_reward = models.BooleanField(_("Keep the reward secret until it is paid"), default=False)
    # Done or failed before the players heard of it.
    hidden = models.BooleanField(_("Hidden from the players"), default=False)
    paid = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def is_closed(self) -> bool:
        return self.status in (self.Status.DONE, self.Status.FAILED)

    @property
    def witnesses(self) -> Audience:
        return GM if self.hidden or self.status == self.Status.HIDDEN else EVERYONE
