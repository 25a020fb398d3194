"""Carrying out a linked person's wish in a campaign, and seeing that they learn how it came out."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.api.base import Invalid
from campaigns.engine import Refusal
from campaigns.engine.perform import done_before
from campaigns.models import Entry, Membership
from campaigns.selectors.journal import present_all
from campaigns.selectors.records import TALK
from campaigns.selectors.viewpoints import room_of
from campaigns.viewer import Viewer
from chat.models import Account, Channel, Letter
from chat.outbox.actions import post, to_account, to_channel
from chat.outbox.sorting import entry_key, sort
from chat.playing.commands import Undecided
from chat.playing.fighting import own_turn, turn_note
from chat.playing.heard import Heard, answer_in_private
from chat.playing.notes import Answer, Asking, Note
from chat.viewing import viewing_as

Wish = Callable[[Asking], Answer]


@dataclass(frozen=True)
class Caller:
    heard: Heard
    account: Account
    seat: Membership
    channel: Channel | None = None  # where they wrote, if not in private


def _reads_more(viewer: Viewer, entry_id: str) -> bool:
    own, public = ([e.lines for e in present_all(each, [entry_id])] for each in (viewer, room_of(viewer)))
    return own != public


def _report(caller: Caller, entry_id: str, had_turn: str) -> None:
    """A group gets the public part, whatever it has chosen. If their turn goes on, so do its buttons."""
    heard, account, key = caller.heard, caller.account, entry_key(entry_id)
    with viewing_as(caller.seat, account.language) as viewer:
        turn, more = own_turn(viewer), {}
        is_private = heard.is_private or _reads_more(viewer, entry_id)
        if (
            is_private
            and turn
            and turn.key == had_turn
            and not Entry.objects.filter(pk=entry_id, kind__in=TALK)
        ):
            more = Note((), turn_note(viewer, turn).buttons, turn.key).contents()
    if is_private:
        post(
            [
                to_account(
                    account, caller.seat, Letter.Kind.ENTRY, key, entry_id=entry_id, asked_for=True, **more
                )
            ]
        )
    sort()  # so that the group has what came before it first
    if caller.channel:
        post([to_channel(caller.channel, Letter.Kind.ENTRY, key, entry_id=entry_id)])


def carry_out(caller: Caller, wish: Wish, token: str) -> bool:
    """False if it had been done before. Any fault of theirs is raised as a `Refusal`."""
    try:
        with viewing_as(caller.seat, caller.account.language) as viewer:
            if not viewer.plays:
                raise Refusal(_("A spectator only watches."))
            asking, turn = Asking(viewer, caller.account, f"chat:{token}"), own_turn(viewer)
            earlier = done_before(asking.intent)
            answer = earlier.entry.pk if earlier else wish(asking)
    except Undecided as undecided:
        answer, earlier = undecided.note, None
    except Invalid as invalid:
        raise Refusal("\n".join(error.message for error in invalid.errors)) from None
    except Http404:
        raise Refusal(_("That is no longer there, or no longer yours.")) from None
    if isinstance(answer, Note):
        answer_in_private(caller.heard, caller.account, caller.seat, answer)
    else:  # a repeat too: the site may have stopped between the action and its report
        _report(caller, answer, turn.key if turn else "")
    return earlier is None
