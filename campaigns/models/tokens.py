"""Personal tokens for the API."""

import hashlib

from django.db import models
from django.utils import timezone

from campaigns.models.accounts import User
from campaigns.models.tracked import new_id


class ApiToken(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    @staticmethod
    def digest_of(secret: str) -> str:
        """A secret is 256 random bits, so a fast hash with no salt is enough."""
        return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
