"""Clues, where they lie and who has found them; and the party's board."""

import hashlib
from typing import Annotated

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Tracked, User
from campaigns.models.shapes import limited, shaped
from campaigns.pictures.fields import PictureColumn
from scenes.models.fittings import OnACell

BOARD = 4800, 3600  # in pixels, at its natural size


class Clue(Tracked):
    """As the GM prepared it. Play never changes this row."""

    topic = "clues"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(_("Title"), max_length=120)
    text = models.TextField(_("What the finder sees"), max_length=8000, blank=True)
    notes = models.TextField(_("What it really means"), max_length=8000, blank=True)
    conclusion = models.CharField(_("The conclusion that it points to"), max_length=200, blank=True)
    picture = PictureColumn()

    def __str__(self) -> str:
        return self.name


class ClueSpot(OnACell):
    """Where a clue lies until it is found, there or anywhere else."""

    class Way(models.TextChoices):
        SEARCH = "search", _("A search finds it")
        OPEN = "open", _("In plain sight")
        GM = "gm", _("I will give it myself")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    clue = models.ForeignKey(Clue, models.CASCADE, related_name="+")
    way = models.CharField(_("How it is found"), max_length=6, choices=Way, default=Way.SEARCH.value)
    label = models.CharField(_("What it looks like"), max_length=120, blank=True)  # before it is examined
    on_a_cell = models.BooleanField(default=False)  # or else anywhere in the scene


class Finding(Tracked):
    """One player knows the clue or, with no `user`, everyone does. It never changes."""

    topic = "clues"
    secrecy = ("clue_id",)

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    clue = models.ForeignKey(Clue, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    number = models.BigIntegerField()  # the entry's


class Memo(Tracked):
    """A note of the party's own, on the board."""

    topic = "board"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    text = models.TextField(max_length=1000)

    @property
    def version(self) -> str:
        """Travels with an open editor, to notice that someone else has saved meanwhile."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]


class Card(Tracked):
    """Where a clue, a person, a place or a memo hangs.

    The board names its subjects by id, not by foreign key, so that it never blocks an undo of the story.
    Whatever names one that the party does not know is left out when the board is read.
    """

    topic = "board"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    subject = models.CharField(max_length=16)
    x = shaped(Annotated[int, limited(ge=0, le=BOARD[0])], models.PositiveSmallIntegerField(default=0))
    y = shaped(Annotated[int, limited(ge=0, le=BOARD[1])], models.PositiveSmallIntegerField(default=0))
    taken_down = models.BooleanField(default=False)  # it keeps its threads, for when it is hung again

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "subject", name="one_card_a_subject")]


class Thread(Tracked):
    """Between the cards of two subjects."""

    topic = "board"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    one = models.CharField(max_length=16)
    other = models.CharField(max_length=16)
    label = models.CharField(max_length=60, blank=True)
