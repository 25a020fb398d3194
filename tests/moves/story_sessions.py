"""Moves for game sessions."""

from story.sessions import selectors
from story.sessions.models import PlanNote
from tests.moves.table import call

PINNED = PlanNote.objects.filter(session=None)


def number(t):
    return selectors.open_session(t.gm).number


def schedule(t):
    return call(number=number(t), minute=40_000_000 + t.random.randrange(10**6), where=t.name("Kitchen"))


def date(t):
    if not selectors.upcoming(t.gm).date:
        t.play("sessions.schedule")
    return selectors.upcoming(t.gm).date


def answer(t):
    minute, given = date(t).minute, selectors.upcoming(t.player).own_answer
    return call(t.player, number=number(t), minute=minute, reply="no" if given == "yes" else "yes")


def cancel(t):
    date(t)
    return call(number=number(t))


def raise_note(t):
    t.some(PINNED, "sessions.pin")
    return call(note_id=t.new(PINNED, "sessions.pin").note_id)


def end(t):
    t.some(PINNED, "sessions.pin")
    return call(number=number(t), title=t.name("Evening"), text="We came back.")


def edit_recap(t):
    if not selectors.past_sessions(t.gm):
        t.play("sessions.end")
    return call(number=selectors.past_sessions(t.gm)[0].number, title=t.name("Night"), text="We did not.")


MOVES = {
    "sessions.schedule": schedule,
    "sessions.cancel": cancel,
    "sessions.answer": answer,
    "sessions.pin": lambda t: call(
        note_id=t.do("world.write_note", title=t.name("Plan"), text="- [ ] Begin")
    ),
    "sessions.unpin": lambda t: call(note_id=t.some(PINNED, "sessions.pin").note_id),
    "sessions.raise": raise_note,
    "sessions.end": end,
    "sessions.edit_recap": edit_recap,
}
