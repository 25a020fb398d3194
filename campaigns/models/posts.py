"""Playing by post: long posts, unsent drafts, and how far each member has read."""

from django.db import models

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.journal import Entry
from campaigns.models.shapes import shaped
from campaigns.models.tracked import Tracked


class Post(Tracked):
    """The prose of an entry. Its readers are the entry's, whose lines keep the speaker and the dice."""

    topic = "journal"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="post")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    text = models.TextField()
    folded = models.TextField()
    totals = shaped(list[int], models.JSONField(default=list))  # of its inline rolls, in order
    edited = models.BooleanField(default=False)
    first_text = models.TextField(blank=True)  # what the dice were rolled for, once that has been edited


class Bookmark(models.Model):
    """One member's own place in the journal. It is no part of the game, so it is outside undo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    read_up_to = models.BigIntegerField(default=0)  # an entry's number
    draft = models.TextField(blank=True)
    draft_hidden = models.BooleanField(default=False)
    draft_speaker = models.CharField(max_length=16, null=True)  # noqa: DJ001 (empty is a choice: no character)
    sent_token = models.CharField(max_length=64, blank=True)  # of the form that was last published

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "user", name="one_bookmark_a_member")]
