"""Game sessions. Each takes the journal from where the one before it ended, and only the last is open."""

from datetime import UTC, datetime, timedelta

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Entry, Tracked, User
from world.notes.models import Note

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def minute_of(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(minutes=1)


class Session(Tracked):
    """It gets its title and its recap, `text`, when it ends."""

    topic = "sessions"
    secrecy = ("ending_id", "title")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()
    title = models.CharField(_("Title"), max_length=120, blank=True)
    text = models.TextField(blank=True)
    ending = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")  # its last entry

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "number", name="one_session_a_number")]

    def __str__(self) -> str:
        return f"{self.numbered}. {self.title}" if self.title else self.numbered

    @property
    def numbered(self) -> str:
        return gettext("Session %(number)s") % {"number": self.number}


class SessionDate(Tracked):
    """When and where the group meets. The row outlives a cancellation, and so does a calendar's event."""

    topic = "sessions"

    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    minute = models.PositiveIntegerField()  # of Unix time
    hours = models.PositiveSmallIntegerField(default=4)
    where = models.CharField(max_length=200, blank=True)
    cancelled = models.BooleanField(default=False)
    uid = models.CharField(max_length=16)  # for calendars; unlike an id, it stays the same on another site

    @property
    def starts(self) -> datetime:
        return _EPOCH + timedelta(minutes=self.minute)

    @property
    def ends(self) -> datetime:
        return self.starts + timedelta(hours=self.hours)


class Attendance(Tracked):
    """An answer holds only for the date that it was given to."""

    class Answer(models.TextChoices):
        YES = "yes", _("I will come")
        MAYBE = "maybe", _("Not sure")
        NO = "no", _("I cannot")

    topic = "sessions"

    session = models.ForeignKey(Session, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    minute = models.PositiveIntegerField()
    answer = models.CharField(max_length=5, choices=Answer)

    class Meta:
        constraints = [models.UniqueConstraint("session", "user", name="one_answer_a_session")]


class PlanNote(Tracked):
    """A note of the GM's plan: beside the table while it has no session, and then that session's record."""

    topic = "plan"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    note = models.ForeignKey(Note, models.CASCADE, related_name="+")
    position = models.PositiveIntegerField(default=0)
    session = models.ForeignKey(Session, models.CASCADE, null=True, related_name="+")
