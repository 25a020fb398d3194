"""What happened, who may know it, and which rows it changed."""

import json
from typing import Any

from django.db import models
from django.utils import timezone

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.journal_shapes import Call, Die, Line, Slot, Swaps
from campaigns.models.shapes import Count, Translated, shaped
from campaigns.models.tracked import new_id

# Raise this when a migration reshapes a tracked model, and convert the stored rows in that migration
# and in archives.campaign.upgrading.
# A field that is only added needs nothing: a stored row that lacks it takes the field's default.
ROW_SCHEMA = 2


class Unescaped(json.JSONEncoder):
    """An escaped Cyrillic letter takes three times the room."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{**options, "ensure_ascii": False})


class Entry(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    number = models.BigIntegerField()  # never shown: its gaps would betray hidden entries
    kind = models.CharField(max_length=60)
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    token = models.CharField(max_length=64, blank=True)

    lines = shaped(list[Line], models.JSONField(default=list, encoder=Unescaped))
    for_players = models.BooleanField(default=False)
    for_gm = models.BooleanField(default=False)
    readers = models.ManyToManyField(User, related_name="+")
    noticed = models.BooleanField(default=False)  # everyone's screen changes, whoever may read the lines
    stirred = models.ManyToManyField(User, related_name="+")  # or only theirs does
    for_room = models.BooleanField(
        null=True
    )  # a shared screen reads it or changes, though not every player's
    aside = models.CharField(max_length=16, null=True)  # noqa: DJ001 (see `Act.set_aside`)

    call = shaped(Call, models.JSONField(null=True, encoder=Unescaped))
    slots = shaped(list[Slot], models.JSONField(default=list, encoder=Unescaped))

    # The revision at which its changes last took effect; empty for talk, and for undo and redo themselves.
    applied = models.BigIntegerField(null=True)
    undone_by = models.ForeignKey("self", models.CASCADE, null=True, related_name="undid")
    withdrawn_by = models.ForeignKey("self", models.CASCADE, null=True, related_name="withdrew")
    swaps = shaped(Swaps, models.JSONField(null=True))  # a correction's: see campaigns.engine.versions

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "number", name="one_entry_a_revision"),
            models.UniqueConstraint(
                "campaign", "token", condition=~models.Q(token=""), name="one_use_a_token"
            ),
        ]
        indexes = [models.Index(fields=["campaign", "applied"]), models.Index(fields=["campaign", "kind"])]


class Passage(models.Model):
    """All that one kind of reader reads in an entry, folded for search. Narrow, so that a scan is quick."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    number = models.BigIntegerField()  # the entry's
    for_players = models.BooleanField(default=False)
    for_gm = models.BooleanField(default=False)
    user = models.ForeignKey(
        User, models.CASCADE, null=True, related_name="+", db_index=False
    )  # else anyone in that role
    has_dice = models.BooleanField()
    folded = models.TextField()


class Change(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="changes")
    model = models.CharField(max_length=60)
    row = models.CharField(max_length=16)
    before = shaped(dict[str, Any], models.JSONField(null=True, encoder=Unescaped))
    after = shaped(dict[str, Any], models.JSONField(null=True, encoder=Unescaped))
    # by column, how much of a long text both leave out at each end
    cuts = shaped(dict[str, tuple[Count, Count]], models.JSONField(null=True))
    schema = models.PositiveSmallIntegerField(default=ROW_SCHEMA)

    class Meta:
        indexes = [models.Index(fields=["model", "entry"])]  # for the whole past of one model


class Request(models.Model):
    """A player's action that waits for the GM. It has changed nothing yet, so it is outside undo."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="requests")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=60)
    arguments = shaped(dict[str, Any], models.JSONField())
    hidden = models.BooleanField(default=False)
    title = shaped(Translated, models.JSONField(default=dict), or_empty=True)  # what was asked, by language
    # The trial run, which only the GM may see: its (sides, face) pairs, and what it would have told.
    dice = shaped(list[Die], models.JSONField())
    lines = shaped(list[Line], models.JSONField())
    memo = shaped(dict[str, Any], models.JSONField(default=dict))  # see Act.memo
