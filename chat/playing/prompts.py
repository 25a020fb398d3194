"""What waits for a linked person: their turn, a roll, a blow, the next game."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.by_post.selectors import open_calls
from characters.models import RollCall
from chat.models import Account
from chat.outbox.pages import Row
from chat.playing.fighting import own_turn, turn_note
from chat.playing.games import game_of
from chat.playing.notes import Note, button, heading
from combat.order import Order
from story.sessions.models import Attendance, SessionDate
from story.sessions.selectors import Upcoming, upcoming

REMINDED_HOURS = (1, 24)  # before a game


class Prompt(NamedTuple):
    key: str  # it is sent once for as long as this stays the same
    choice: str  # the account's, that asks for it
    note: Callable[[], Note]
    wanted: bool = True  # or else it only keeps its buttons alive
    quotes: int | None = None  # the number of the entry whose words it repeats


def _call_note(viewer: Viewer, call: RollCall, what: Text, odds: str) -> Note:
    told = _("A roll is asked for: %(who)s — %(what)s") % {"who": call.character, "what": what}
    roll = button(f"{_('Roll')} {odds}".strip(), "answer_roll", call_id=call.pk)
    return Note([heading(viewer, told), Row(call.reason)], [[roll]], f"call:{call.pk}")


def _game_note(viewer: Viewer, account: Account, coming: Upcoming, date: SessionDate, key: str) -> Note:
    starts = account.local(date.starts)
    when = f"{date_format(starts, 'l, j E, H:i')} ({account.time_zone})"
    rows = [heading(viewer, _("The next game: %(when)s") % {"when": when}), Row(date.where)]
    which = {"number": coming.session.number, "minute": date.minute}
    answers = [button(label, "attend", reply=reply, **which) for reply, label in Attendance.Answer.choices]
    return Note(rows, [answers] if viewer.awaits_turns else [], key)


def _next_game(viewer: Viewer, account: Account) -> Iterator[Prompt]:
    """When it gets a date, a day before, and an hour before."""
    coming = upcoming(viewer)
    if coming.date is None or (left := coming.date.starts - timezone.now()) <= timedelta():
        return
    hours = next((hours for hours in REMINDED_HOURS if left <= timedelta(hours=hours)), 0)
    key = f"game:{coming.date.uid}:{coming.date.minute}:{hours}"
    wanted = (
        coming.own_answer != Attendance.Answer.NO if hours else viewer.awaits_turns and not coming.own_answer
    )
    yield Prompt(key, "sessions", partial(_game_note, viewer, account, coming, coming.date, key), wanted)


def prompts_for(viewer: Viewer, account: Account) -> Iterator[Prompt]:
    if viewer.plays and (order := Order.whole(viewer.campaign)):
        for note in game_of(viewer).questions(viewer, order):
            yield Prompt(note.awaits, "parries", partial(Note, note.rows, note.buttons, note.awaits))
    for call, what, odds in open_calls(viewer):
        if call.character.owner_id == viewer.user.pk:
            asks = partial(_call_note, viewer, call, what, odds)
            yield Prompt(f"call:{call.pk}", "requests", asks, quotes=call.number)
    if turn := own_turn(viewer):
        yield Prompt(turn.key, "turns", partial(turn_note, viewer, turn))
    yield from _next_game(viewer, account)
