"""What has been put on whose screen, and how far each member has looked."""

from django.db import models

from campaigns.models import Campaign, Entry, Tracked, User
from campaigns.pictures.fields import PictureColumn


class Showing(Tracked):
    """One thing on one member's screen or, with no member, on the TV. Showing nothing clears the TV.

    It is never changed, so it blocks no undo. Its entry gives its place in the queue, and can withdraw it.
    """

    topic = "showing"
    secrecy = ("key",)

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    kind = models.CharField(max_length=20, blank=True)  # see story.showing.kinds
    key = models.CharField(max_length=100, blank=True)
    picture = PictureColumn()  # one that its reader knows through this showing alone


class Attention(models.Model):
    """The last entries whose showings and whispers a member has closed. It is outside undo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    seen_up_to = models.BigIntegerField(default=0)
    seen_id = models.CharField(max_length=16, blank=True)  # the last showing closed within that entry
    heard_up_to = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "user", name="one_attention_a_member")]
