"""A note, its chosen readers and its pictures."""

import hashlib

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, Audience, gm_and
from campaigns.models import Campaign, Tracked, Upload, User
from campaigns.models.shapes import shaped
from campaigns.writing import gm_only
from world.folders import paths


class Note(Tracked):
    """The GM and its author always read it."""

    class Reach(models.TextChoices):
        GM = "gm", _("The GM and the author")
        CHOSEN = "chosen", _("Chosen players")
        ALL = "all", _("Everyone")

    topic = "notes"
    secrecy = ("reach", "title")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    title = models.CharField(max_length=120)
    folder = models.CharField(max_length=paths.LONGEST, blank=True, default="")  # known to those who keep it
    aliases = shaped(list[str], models.JSONField(default=list))  # from its front matter
    text = models.TextField(blank=True)
    folded = models.TextField()  # with its secrets: only a first sieve for a player's search
    reach = models.CharField(max_length=10, choices=Reach, default=Reach.GM)
    open_to_edits = models.BooleanField(default=False)  # by its readers
    handout = models.BooleanField(default=False)  # the GM keeps it at the table, ready to show

    def __str__(self) -> str:
        return self.title

    @property
    def reader_ids(self) -> list[int]:
        return sorted(self.readers.values_list("user_id", flat=True))

    @property
    def audience(self) -> Audience:
        return EVERYONE if self.reach == self.Reach.ALL else gm_and(self.author_id, *self.reader_ids)

    @property
    def version(self) -> str:
        return self.version_as_read(by_gm=True)

    def version_as_read(self, *, by_gm: bool) -> str:
        """Travels with an open editor, to notice that someone else has saved meanwhile."""
        state = (
            self.title,
            gm_only.as_read(self.text, by_gm=by_gm),
            str(self.reach),
            self.open_to_edits,
            list(self.readers.order_by("pk").values_list("pk")),
        )
        return hashlib.sha256(repr(state).encode()).hexdigest()[:16]


class NoteReader(Tracked):
    topic = "notes"
    secrecy = ("user_id",)

    note = models.ForeignKey(Note, models.CASCADE, related_name="readers")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint("note", "user", name="one_reading_of_a_note")]


class NotePicture(Tracked):
    """The note's text places it with `![](key)`."""

    topic = "notes"

    note = models.ForeignKey(Note, models.CASCADE, related_name="pictures")
    upload = models.ForeignKey(Upload, models.CASCADE, related_name="+")
    key = models.CharField(max_length=16)
