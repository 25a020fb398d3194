"""Accounts that hold the places of an imported campaign's former players until they come back."""

from collections.abc import Callable
from typing import Any

from django.apps import apps
from django.db import IntegrityError, models, transaction

from campaigns.engine.search_index import reindex
from campaigns.models import Campaign, Change, Entry, Membership, Tracked, User
from campaigns.models.tracked import Row, new_id

USER_ARGUMENTS = ("whisper_to", "owner_id")  # the arguments of actions that name an account
Repoint = Callable[[type[models.Model], int], int]


def new_stand_in(campaign: Campaign, name: str) -> User:
    """Nobody can log in as one, and its username matches nobody's."""
    return User.objects.create_user(
        f"former-{new_id()}", first_name=name, is_active=False, stands_in=campaign
    )


def repointed(model: type[models.Model], row: Row, to: Repoint) -> Row:
    """The row with each id of an account or a campaign replaced, those inside the journal's JSON too."""
    row = dict(row)
    for field in model._meta.fields:
        target: Any = field.related_model
        if target in (User, Campaign) and row.get(field.attname) is not None:
            row[field.attname] = to(target, row[field.attname])
    if model is Change:
        for side in ("before", "after"):
            row[side] = row[side] and repointed(apps.get_model(row["model"]), row[side], to)
    if model is Entry:
        row["lines"] = [
            line
            | {
                side: {**line[side], "users": sorted({to(User, user) for user in line[side]["users"]})}
                for side in ("to", "was")
                if side in line
            }
            for line in row["lines"]
        ]
        if call := row["call"]:
            given = call["arguments"]
            people = {name: to(User, given[name]) for name in USER_ARGUMENTS if given.get(name) is not None}
            row["call"] = {**call, "arguments": given | people}
    return row


def take_over(campaign: Campaign, stand_in: User, user: User) -> None:
    """Give `user` all that the stand-in has, in undo's records too. Call it under the campaign's lock."""

    def to(target: type[models.Model], key: int) -> int:
        return user.pk if target is User and key == stand_in.pk else key

    owned = [
        (model, field.name)
        for model in apps.get_models()
        for field in model._meta.fields
        if issubclass(model, Tracked) and field.related_model is User
    ]
    for model, name in owned:
        for key in model._base_manager.filter(**{name: stand_in}).values_list("pk", flat=True):
            row = model._base_manager.filter(pk=key)
            try:
                with transaction.atomic():
                    row.update(**{name: user})
            except IntegrityError:  # they have the same already, such as a place among a note's readers
                row.delete()
    changes = Change.objects.filter(
        entry__campaign=campaign, model__in=[model._meta.label_lower for model, _name in owned]
    )
    for rows in (changes, campaign.entries.all()):
        old: Any
        for old in rows.values().iterator():
            moved = repointed(rows.model, old, to)
            if changed := {name: value for name, value in moved.items() if value != old[name]}:
                rows.model._base_manager.filter(pk=old["id"]).update(**changed)
    readers = Entry.readers.through.objects
    readers.filter(user=stand_in).exclude(entry__in=readers.filter(user=user).values("entry")).update(
        user=user
    )
    reindex(campaign)
    Membership.objects.filter(user=stand_in).delete()
    stand_in.delete()  # and its invitations, so the link works once
