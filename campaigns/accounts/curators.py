"""Curators edit the shared tables in admin, and see nothing else there."""

from typing import Any

from django import forms
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import Group
from django.utils.translation import gettext_lazy as _

from campaigns.models import User

GROUP = "curators"


def curators() -> Group:
    return Group.objects.get_or_create(name=GROUP)[0]


def set_curator(user: User, curates: bool) -> None:
    (user.groups.add if curates else user.groups.remove)(curators())
    user.is_staff = curates or user.is_superuser
    user.save(update_fields=["is_staff"])


class PersonForm(UserChangeForm):
    curator = forms.BooleanField(
        label=_("Curator"),
        required=False,
        help_text=_(
            "Edits the tables of items, perks, creatures and the like. Sees no users and no campaigns."
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["curator"] = self.instance.groups.filter(name=GROUP).exists()
