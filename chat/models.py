"""The bot, the chats that are linked, and the outbox. None of it is game state, so all is outside undo.

Saving a `Bot`, an `Account` or a `Channel` renews the memory's edition. What changes often, and is never
remembered, is written with `update`.
"""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from typing_extensions import TypedDict

from campaigns.models import Campaign, Entry, Membership, User
from campaigns.models.shapes import Id, shaped

DISCORD = "discord/"  # begins a webhook's `chat`; any other is a Telegram chat's number


class Bot(models.Model):
    """The site's only row."""

    token = models.CharField(max_length=100, blank=True)
    proxy = models.CharField(max_length=300, blank=True)
    number = models.CharField(max_length=20, blank=True)  # of the bot that `username` belongs to
    username = models.CharField(max_length=64, blank=True)
    heard = models.DateTimeField(null=True)  # when Telegram last answered a poll
    failing = models.BooleanField(default=False)  # and whether a poll has failed since
    error = models.TextField(blank=True)
    error_time = models.DateTimeField(null=True)


class Redemption(models.Model):
    """How many one-time links of a person have been used. The count is signed into the next one."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    purpose = models.BigIntegerField()  # a campaign's id for a group's link, and 0 for their own
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("user", "purpose", name="one_count_a_purpose")]


class Linked(models.Model):
    chat = models.CharField(max_length=40)
    title = models.CharField(max_length=130, blank=True)
    language = models.CharField(_("Language"), max_length=2, choices=settings.LANGUAGES)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class Account(Linked):
    """A person's private chat with the bot, for all their campaigns. Its number is also theirs."""

    user = models.OneToOneField(User, models.CASCADE, related_name="telegram")
    blocked = models.BooleanField(default=False)  # they have blocked the bot

    whispers = models.BooleanField(_("Whispers to me"), default=True)
    showings = models.BooleanField(_("What is shown to me"), default=True)
    turns = models.BooleanField(_("My turn in a fight"), default=True)
    requests = models.BooleanField(_("Roll requests, and the GM's answers to mine"), default=True)
    parries = models.BooleanField(_("Blows that I may parry"), default=True)
    sessions = models.BooleanField(_("Reminders of the next game"), default=True)
    quiet_from = models.TimeField(_("Quiet hours from"), null=True, blank=True)
    quiet_until = models.TimeField(_("Quiet hours until"), null=True, blank=True)
    time_zone = models.CharField(_("Time zone"), max_length=64, default="UTC")

    # Where their commands go, and for whom, if they have several.
    chosen_campaign = models.ForeignKey(Campaign, models.SET_NULL, null=True, related_name="+")
    chosen_character = models.CharField(max_length=16, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("chat", name="one_account_a_chat")]

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.time_zone))

    @property
    def is_quiet(self) -> bool:
        start, end, now = self.quiet_from, self.quiet_until, self.local(timezone.now()).time()
        if start is None or end is None:
            return False
        return start <= now < end if start <= end else not end <= now < start


class Channel(Linked):
    """A Telegram group or topic, or a Discord webhook. It lasts while whoever linked it is a member."""

    seat = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    thread = models.BigIntegerField(null=True)
    secret = models.CharField(max_length=100, blank=True)  # a webhook's token
    error = models.TextField(blank=True)  # why its messages are waiting

    talk = models.BooleanField(_("Talk"), default=True)
    posts = models.BooleanField(_("Posts"), default=True)
    results = models.BooleanField(_("Rolls, fights and the story's events"), default=True)
    bookkeeping = models.BooleanField(_("Bookkeeping: items, money, steps and the rest"), default=False)

    def __str__(self) -> str:
        service = "Discord" if self.chat.startswith(DISCORD) else "Telegram"
        return f"{service}: {self.title}" if self.title else service


class Happening(models.Model):
    """An entry that has yet to be sorted into letters. With none, only what waits for people has changed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    revised = shaped(list[Id], models.JSONField(default=list))  # earlier entries that now read differently


class Button(TypedDict):
    id: str  # random; Telegram gets only this and the letter's number
    label: str
    deed: str
    arguments: dict[str, Any]


class Letter(models.Model):
    """One thing to say in one chat, and then the record of the messages that say it.

    An entry is only named, and is worded when it goes, for whoever reads that chat by then.
    """

    class Kind(models.TextChoices):
        ENTRY = "entry"
        SHOWN = "shown"  # the things that an entry showed
        PROMPT = "prompt"  # something waits for the reader
        REPLY = "reply"

    kind = models.CharField(max_length=6, choices=Kind)
    chat = models.CharField(max_length=40)
    thread = models.BigIntegerField(null=True)
    key = models.CharField(max_length=100)  # so that nothing is said twice
    created = models.DateTimeField(default=timezone.now)

    # It goes with any of these.
    channel = models.ForeignKey(Channel, models.CASCADE, null=True, related_name="letters")
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="letters")
    seat = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")

    rows = shaped(list[tuple[str, str]], models.JSONField(default=list))  # text and style, with no entry
    buttons = shaped(list[list[Button]], models.JSONField(default=list))
    awaits = models.CharField(max_length=100, blank=True)  # the prompt that its buttons last as long as
    closed = models.BooleanField(default=False)  # that prompt is over
    asked_for = models.BooleanField(default=False)  # so quiet hours do not hold it

    due = models.BooleanField(default=True)  # the chat may not show what it should
    carrier = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="carried"
    )  # shares its message
    # For each message: the chat as it was then, the service's id for it, and a digest of what it says.
    sent = shaped(list[tuple[str, str, str]], models.JSONField(default=list))

    class Meta:
        constraints = [models.UniqueConstraint("chat", "key", name="one_letter_a_key")]
        indexes = [
            models.Index(fields=["chat"], condition=models.Q(due=True), name="letters_due"),
            models.Index(
                fields=["seat"], condition=models.Q(closed=False) & ~models.Q(awaits=""), name="letters_open"
            ),
        ]
