"""Linking and unlinking. Like membership, it is outside undo."""

from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.actions.members import announce, lock
from campaigns.engine import Refusal
from campaigns.engine.perform import Done
from campaigns.models import User
from campaigns.viewer import GM_ROLES, Viewer
from campaigns.words import phrase
from chat.linking.codes import Claim
from chat.linking.selectors import channels_of, managed_channel, seats_of
from chat.models import DISCORD, Account, Bot, Channel, Happening, Letter, Redemption

MOST_CHANNELS = 5  # of one campaign


def set_up_bot(**values: str) -> None:
    Bot.objects.update_or_create(pk=1, defaults={**values, "heard": None, "failing": False})


@transaction.atomic
def name_bot(number: str, username: str) -> None:
    """After Telegram has accepted a token. One bot cannot edit or delete another's messages."""
    bot, _new = Bot.objects.get_or_create(pk=1)
    if bot.number != number:
        Letter.objects.exclude(chat__startswith=DISCORD).exclude(sent=[]).delete()
    if (bot.number, bot.username) != (number, username):
        bot.number, bot.username = number, username
        bot.save(update_fields=["number", "username"])


def note_poll() -> None:
    Bot.objects.update(heard=timezone.now(), failing=False)


def note_error(error: str, *, failing: bool = False) -> None:
    """`failing` is for an error of the poll itself."""
    values = {"error": error, "error_time": timezone.now(), **({"failing": True} if failing else {})}
    if not Bot.objects.update(**values):
        Bot.objects.update_or_create(pk=1, defaults=values)


def use_up(claim: Claim) -> None:
    """Every code that this person has been shown for the purpose stops working."""
    Redemption.objects.update_or_create(
        user=claim.user,
        purpose=claim.purpose,
        defaults={"count": F("count") + 1},
        create_defaults={"count": 1},
    )


def _look_at_what_waits(user: User) -> None:
    Happening.objects.bulk_create(Happening(campaign_id=seat.campaign_id) for seat in seats_of(user))


@transaction.atomic
def link_account(claim: Claim, *, chat: str, title: str) -> Account:
    """A person has one Telegram account, and a Telegram account is one person."""
    Account.objects.filter(chat=chat).exclude(user=claim.user).delete()
    Account.objects.filter(user=claim.user).exclude(chat=chat).delete()
    chosen = {"title": title, "language": claim.language, "time_zone": claim.time_zone, "blocked": False}
    _look_at_what_waits(claim.user)
    return Account.objects.update_or_create(user=claim.user, chat=chat, defaults=chosen)[0]


@transaction.atomic
def choose_for_account(user: User, **choices: Any) -> None:
    Account.objects.filter(user=user).update(**choices)
    _look_at_what_waits(user)


@transaction.atomic
def set_blocked(chat: str, blocked: bool) -> None:
    """What was waiting is dropped, so that unblocking the bot brings no flood."""
    for account in Account.objects.filter(chat=chat, blocked=not blocked):
        choose_for_account(account.user, blocked=blocked)
    if blocked:
        Letter.objects.filter(chat=chat, due=True, sent=[]).delete()


def unlink_account(user: User) -> None:
    Account.objects.filter(user=user).delete()


def unlink_with_password(instance: User, created: bool, **details: Any) -> None:
    """As with API tokens: whoever knew the old password could have linked a Telegram of their own."""
    if not created and (vars(instance).get("_password") is not None or not instance.is_active):
        unlink_account(instance)


@transaction.atomic
def link_channel(
    viewer: Viewer, *, chat: str, thread: int | None, title: str, language: str, secret: str = ""
) -> tuple[Channel, Done[None]]:
    """A campaign has one place in a chat, and a place has one campaign: linking again moves it."""
    viewer, number = lock(viewer)
    viewer.require_gm()
    own = channels_of(viewer.campaign)
    channel = own.filter(chat=chat).first() or Channel(chat=chat)
    if channel.pk is None and own.count() >= MOST_CHANNELS:
        told = _("A campaign is mirrored to at most %(most)s chats. Unlink one first.")
        raise Refusal(phrase(told, most=MOST_CHANNELS))
    others = Channel.objects.filter(chat=chat, thread=thread).exclude(seat__campaign=viewer.campaign)
    run_by_them = viewer.user.memberships.filter(role__in=GM_ROLES).values("campaign")
    others.filter(Q(seat__campaign__in=run_by_them) | Q(seat__campaign__deleted__isnull=False)).delete()
    if others.exists():
        raise Refusal(_("That chat already mirrors another campaign. Unlink it there, or use another topic."))
    channel.seat = viewer.campaign.memberships.get(user=viewer.user)
    channel.thread, channel.title, channel.language, channel.secret = thread, title, language, secret
    channel.error = ""
    channel.save()
    channel.letters.update(seat=channel.seat)
    channel.letters.filter(sent=[]).update(thread=thread)
    told = _("What everyone may read now also goes to %(chat)s")
    return channel, announce(viewer, number, "chat.link", phrase(told, chat=channel))


@transaction.atomic
def choose_for_channel(viewer: Viewer, *, key: str, **choices: Any) -> Done[None]:
    viewer, number = lock(viewer)
    channel = managed_channel(viewer, key)
    Channel.objects.filter(pk=channel.pk).update(**choices)
    return announce(viewer, number, "chat.choose", phrase(_("Changed what goes to %(chat)s"), chat=channel))


@transaction.atomic
def unlink_channel(viewer: Viewer, *, key: str) -> Done[None]:
    viewer, number = lock(viewer)
    channel = managed_channel(viewer, key)
    channel.delete()
    return announce(viewer, number, "chat.unlink", phrase(_("Nothing more goes to %(chat)s"), chat=channel))


@transaction.atomic
def move_chat(old: str, new: str) -> None:
    """Telegram gives a group another number when it becomes a supergroup. A link made since then wins."""
    there = Channel.objects.filter(chat=new)
    stale = Channel.objects.filter(chat=old)
    if not there.filter(thread=None).exists():
        stale = stale.filter(seat__campaign__in=there.values("seat__campaign"))
    stale.delete()
    Letter.objects.filter(chat=old, key__in=Letter.objects.filter(chat=new).values("key")).delete()
    Channel.objects.filter(chat=old).update(chat=new)
    Letter.objects.filter(chat=old).update(chat=new)
