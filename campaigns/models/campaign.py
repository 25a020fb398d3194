"""A campaign and the people in it."""

from datetime import datetime, timedelta
from typing import Annotated, Any

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.models.accounts import User
from campaigns.models.noting import NotedOneToOneField
from campaigns.models.shapes import ByGame, shaped
from campaigns.models.tracked import Tracked, new_id


class Campaign(models.Model):
    name = models.CharField(_("Title"), max_length=80)
    slug = models.SlugField(unique=True)
    system = models.CharField(_("Game"), max_length=20)
    picture = models.CharField(max_length=100, default="", editable=False)  # see campaigns.pictures
    deleted = models.DateTimeField(null=True, editable=False)  # since when it has been in the bin

    class Meta:
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.slug])


class Role(models.TextChoices):
    GM = "gm", _("GM")
    CO_GM = "co_gm", _("Co-GM")
    PLAYER = "player", _("Player")
    SPECTATOR = "spectator", _("Spectator")


class Membership(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships", verbose_name=_("Member"))
    role = models.CharField(_("Role"), max_length=10, choices=Role)
    recap_read = models.PositiveIntegerField(default=0, editable=False)  # a game session's number

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "user", name="one_role_in_a_campaign"),
            models.UniqueConstraint("campaign", condition=models.Q(role="gm"), name="one_gm_in_a_campaign"),
        ]

    def __str__(self) -> str:
        return str(self.user)


class Revision(models.Model):
    """Every action increments this first: it is the campaign's lock and the entry's number."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True)
    number = models.BigIntegerField(default=0)
    stamp = models.CharField(max_length=16, default=new_id)  # see campaigns.memory


class Edition(models.Model):
    """The sum of these marks changes whenever accounts or catalogues do: see campaigns.memory.edition."""

    mark = models.BigIntegerField()


class Clock(Tracked):
    """Game time in seconds. With `shift` they count from the first moment of year 1, in no time zone."""

    topic = "clock"
    LAST_SECOND = (datetime(9999, 1, 1) - datetime.min) // timedelta(seconds=1) - 1

    # A viewer brings the clock along. It moves often, and outdates only the answers that looked at it.
    campaign = NotedOneToOneField(Campaign, models.CASCADE, related_name="clock")
    seconds = models.BigIntegerField()
    # Setting the date changes only this, so that moments stored elsewhere keep their distance from now.
    shift = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        now = self.now
        return f"{now:%d.%m}.{now.year:04} {now:%H:%M}"

    @property
    def now(self) -> datetime:
        return self.date_at(self.seconds)

    def date_at(self, seconds: int) -> datetime:
        return datetime.min + timedelta(seconds=min(max(seconds + self.shift, 0), self.LAST_SECOND))

    @staticmethod
    def seconds_at(moment: datetime) -> int:
        return (moment - datetime.min) // timedelta(seconds=1)


SETTINGS = ByGame()  # filled by campaigns.rulebook.shapes


class HouseRules(Tracked):
    """The settings in which a campaign departs from its game's defaults."""

    topic = "rules"

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="house_rules")
    values = shaped(Annotated[dict[str, Any], SETTINGS], models.JSONField(default=dict))


class OwnRules(Tracked):
    """What the table has agreed on, in Markdown. A campaign with no such text has no row."""

    topic = "rules"

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    text = models.TextField()
