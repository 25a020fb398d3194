"""Putting things into the outbox, and telling a member what could not be done in a chat."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.http import Http404
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from campaigns.database import sql
from campaigns.engine import GM, Act, Intent, action, only
from campaigns.models import Campaign, Entry, Membership, Post, Role
from campaigns.words import phrase
from chat.linking.selectors import is_linked
from chat.models import DISCORD, Account, Channel, Happening, Letter
from chat.outbox.pages import Row
from chat.viewing import viewing_as

WARNING = "chat.warn"
KEPT = timedelta(days=60)  # replies and prompts, and so their buttons
_TROUBLES = {
    "blanked": _("%(chat)s would not delete a message that was taken back, so its text was erased instead."),
    "stuck": _("%(chat)s would not delete a message that was taken back. Delete it there by hand."),
    "gone": _("%(chat)s no longer takes messages, and has been unlinked."),
}


def _note_entry(act: Act) -> None:
    if is_linked(act.campaign.pk):
        written = act.recorder
        rows = (*written.before.items(), *written.after.items())
        posts = {row["entry_id"] for (model, _key), row in rows if row and model == Post._meta.label_lower}
        revised = sorted((written.retold | posts) - {act.entry.pk})
        sql.insert([Happening(campaign_id=act.campaign.pk, entry_id=act.entry.pk, revised=revised)])


def watch_for_chats(act: Act) -> Callable[[], None]:
    """An action adds one row in its own transaction, however many chats there are."""
    return partial(_note_entry, act)


def note_role(instance: Membership, **details: Any) -> None:
    """With another role, other things wait for them, and what was worded for the old one does not go."""
    if Account.objects.filter(user=instance.user_id).exists():
        worded = (Letter.Kind.PROMPT, Letter.Kind.REPLY)
        Letter.objects.filter(seat=instance, channel=None, kind__in=worded, sent=[]).delete()
        Happening.objects.create(campaign_id=instance.campaign_id)


def post(letters: Iterable[Letter]) -> None:
    """Any that its chat has had already is left out."""
    Letter.objects.bulk_create(list(letters), ignore_conflicts=True)


def to_channel(channel: Channel, kind: str, key: str, **contents: object) -> Letter:
    where = {"chat": channel.chat, "thread": channel.thread, "channel": channel, "seat_id": channel.seat_id}
    return Letter(kind=kind, key=key, **where, **contents)


def to_account(account: Account, seat: Membership | None, kind: str, key: str, **contents: object) -> Letter:
    return Letter(kind=kind, key=key, chat=account.chat, account=account, seat=seat, **contents)


def greet(channel: Channel, key: str) -> None:
    with translation.override(channel.language):
        told = _("This chat now follows “%(name)s”. It gets only what a spectator may see.")
        rows = [Row(told % {"name": channel.seat.campaign})]
        if not channel.chat.startswith(DISCORD):
            rows.append(
                Row(str(_("To play from here, link Telegram in your profile on the site. See /help.")))
            )
    post([to_channel(channel, Letter.Kind.REPLY, key, rows=rows)])


@action(WARNING, undoable=False)
def warn(act: Act, *, trouble: str, chat: str, entry_id: str = "") -> None:
    """For the GM; or for the author, about a whisper that the GM never had."""
    to, link = GM if act.viewer.is_gm else only(act.author.pk), entry_id and f"journal/?at={entry_id}"
    act.say(phrase(_TROUBLES[trouble], chat=chat), to, tone="bad", link=link or "members/")
    act.recorder.topics.add("members")


def _tell(campaign: Campaign, trouble: str, chat: str, entry: Entry | None = None) -> None:
    seats = campaign.memberships.select_related("user", "campaign")
    for seat in (
        seats.filter(user=entry.actor_id) if entry and not entry.for_gm else seats.filter(role=Role.GM)
    ):
        with suppress(Http404), viewing_as(seat, "en") as viewer:
            warn(Intent(viewer), trouble=trouble, chat=chat, entry_id=entry.pk if entry else "")


def tell_of_leftover(letter: Letter, *, blanked: bool) -> None:
    if letter.entry and letter.seat:
        chat = str(letter.channel or f"Telegram: {letter.seat.user}")
        _tell(letter.seat.campaign, "blanked" if blanked else "stuck", chat, letter.entry)


@transaction.atomic
def lose_channels(channels: Iterable[Channel]) -> None:
    """The bot has been removed, or the topic or the webhook deleted."""
    for channel in channels:
        _tell(channel.seat.campaign, "gone", str(channel))
        channel.delete()


def sweep() -> None:
    """An entry's letters stay, so that it can be withdrawn at any age."""
    old = Letter.objects.filter(entry=None, due=False, created__lt=timezone.now() - KEPT)
    old.exclude(kind=Letter.Kind.PROMPT, closed=False).delete()
    to_strangers = Letter.objects.filter(channel=None, account=None)  # Telegram repeats an update for a day
    to_strangers.filter(created__lt=timezone.now() - timedelta(days=2)).delete()
