"""Links that let people into a campaign, and who may give which role."""

import secrets

from django.db import models
from django.urls import reverse

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, Role

# The roles that each role may invite, assign and take away. The GM's own changes hands only by a hand-over.
MANAGES: dict[str, tuple[Role, ...]] = {
    Role.GM: (Role.PLAYER, Role.SPECTATOR, Role.CO_GM),
    Role.CO_GM: (Role.PLAYER, Role.SPECTATOR),
    Role.PLAYER: (),
    Role.SPECTATOR: (),
}


def new_token() -> str:
    return secrets.token_hex(12)  # no dashes or underscores, which messengers cut off or read as markup


class Invitation(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    creator = models.ForeignKey(User, models.PROTECT, related_name="+")
    token = models.CharField(max_length=24, unique=True, default=new_token)
    role = models.CharField(max_length=10, choices=Role)
    expires = models.DateTimeField()
    stand_in = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")  # whose place it gives
    revoked = models.BooleanField(default=False)

    class Meta:
        constraints = [models.CheckConstraint(condition=~models.Q(role="gm"), name="no_invitation_as_gm")]

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])
