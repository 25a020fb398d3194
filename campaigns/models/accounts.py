"""People."""

from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.text import fold

NAME_TAKEN = _("That username is taken. Choose another.")


class People(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Logging in ignores case, since a phone capitalises the first letter."""
        return self.get(folded=fold(username or ""))


class User(AbstractUser):
    folded = models.TextField(unique=True, editable=False)  # neither database folds Cyrillic for us
    # Not a person: it holds a former player's place in this imported campaign.
    stands_in = models.ForeignKey("Campaign", models.SET_NULL, null=True, editable=False, related_name="+")

    objects: ClassVar[People] = People()

    def __str__(self) -> str:
        return self.first_name or self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded = fold(self.username)
        # Here, so that it holds for every form that sets a password, Django admin's included.
        sessions_end = self.pk and (vars(self).get("_password") is not None or not self.is_active)
        super().save(*args, **kwargs)
        if sessions_end:
            from campaigns.updates import relay  # not above: it imports the memory, which needs every model

            relay.end_streams(self.pk)
            self.api_tokens.all().delete()  # whoever knew the old password could have made one

    def clean(self) -> None:
        super().clean()
        # Django admin's form leaves the name as None when it has refused it itself.
        if self.username and User.objects.filter(folded=fold(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})
