"""Game sessions in either demo: one that is over, and the next with its date and plan."""

from datetime import timedelta

from django.utils import timezone, translation

from demo.cast import Cast
from story.sessions import actions, recap
from story.sessions.models import minute_of
from world.notes.actions import write_note


def _evening(weekday: int, weeks: int) -> int:
    """At 19:00 in Moscow."""
    today = timezone.now().replace(hour=16, minute=0)
    return minute_of(today + timedelta(days=weekday - today.weekday(), weeks=weeks))


def end_the_first(cast: Cast, *, title: str, opening: str, secret: str, weekday: int) -> None:
    """The players have played on since, so its recap does not greet them."""
    gm, where = cast.gm, "У мастера, на кухне"
    actions.schedule(gm, number=1, minute=_evening(weekday, -1), where=where)
    with translation.override("ru"):
        text = f"{opening}\n\n{recap.draft(gm.viewer)}\n\n%%{secret}%%"
    actions.end_session(gm, number=1, title=title, text=text)
    actions.schedule(gm, number=2, minute=(minute := _evening(weekday, 1)), where=where)
    actions.answer(cast.player2, number=2, minute=minute, reply="yes")
    for player in (cast.player1, cast.player2):
        actions.mark_recap_read(player.viewer, number=1)


def plan(cast: Cast, notes: dict[str, str]) -> None:
    for title, text in notes.items():
        actions.pin_note(cast.gm, note_id=str(write_note(cast.gm, title=title, text=text).value))
