"""Putting things into the outbox, and telling a member what could not be done in a chat."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.http import Http404
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from campaigns.database import sql
from campaigns.engine import GM, Act, Intent, action, only
from campaigns.models import Campaign, Entry, Membership, Post, Role
from campaigns.models.tracked import Recorder
from campaigns.words import phrase
from chat.linking.selectors import is_linked
from chat.models import DISCORD, Account, Channel, Happening, Letter
from chat.outbox.pages import Row
from chat.sitting import sitting

WARNING = "chat.warn"
KEPT = timedelta(days=60)  # replies and prompts, and so their buttons
_TROUBLES = {
    "blanked": _("%(chat)s would not delete a message that was taken back, so its text was erased instead."),
    "stuck": _("%(chat)s would not delete a message that was taken back. Delete it there by hand."),
    "gone": _("%(chat)s no longer takes messages, and has been unlinked."),
}


def note_entry(entry: Entry, written: Recorder) -> None:
    """In the entry's own transaction. One row, however many chats there are."""
    if is_linked(entry.campaign_id):
        rows = (*written.before.items(), *written.after.items())
        posts = {row["entry_id"] for (model, _key), row in rows if row and model == Post._meta.label_lower}
        revised = (written.retold | posts) - {entry.pk}
        sql.insert([Happening(campaign_id=entry.campaign_id, entry_id=entry.pk, revised=sorted(revised))])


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
        with suppress(Http404), sitting(seat, "en") as viewer:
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
