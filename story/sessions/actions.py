"""Setting the date, answering to it, keeping the plan, and ending a session."""

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.actions.members import lock
from campaigns.engine import GM, Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import listed, phrase
from story.sessions import selectors
from story.sessions.models import Attendance, PlanNote, Session, SessionDate
from story.sessions.plan import pinned
from world.notes.selectors import note_for

PAGE = "world/sessions/"
MOST_PINNED = 50


def _open(act: Act, number: int) -> Session:
    """`number` is the session that the author had before their eyes."""
    session = selectors.open_session(act.viewer)
    if session.number != number:
        raise Refusal(_("That session has already ended."))
    return session


def _date(act: Act, number: int) -> SessionDate:
    date = selectors.date_of(_open(act, number))
    if date is None or date.cancelled:
        raise Refusal(_("The next game has no date now."))
    return date


@action("sessions.schedule", gm_only=True)
def schedule(act: Act, *, number: int, minute: int, hours: int = 4, where: str = "") -> None:
    """A line is the same for every reader, so it cannot name the hour: that depends on their time zone."""
    session = _open(act, number)
    date = selectors.date_of(session)
    if date is None or date.cancelled:
        told = _("The next game has a date. Will you come?")
    elif date.minute != minute:
        told = _("The next game has been moved. Will you come?")
    else:
        told = _("The details of the next game have changed")
    if session._state.adding:
        session.save()
    date = date or SessionDate(session=session, uid=act.new_id())
    date.minute, date.hours, date.where, date.cancelled = minute, hours, where, False
    date.save()
    act.say(told, link=PAGE)


@action("sessions.cancel", gm_only=True)
def cancel(act: Act, *, number: int) -> None:
    date = _date(act, number)
    date.cancelled = True
    date.save()
    act.say(_("The next game is called off"), tone="warn", link=PAGE)


@action("sessions.answer")
def answer(act: Act, *, number: int, minute: int, reply: str) -> None:
    if reply not in Attendance.Answer.values:
        raise Http404
    date = _date(act, number)
    if date.minute != minute:
        raise Refusal(_("The game has been moved. Look at the new date, then answer."))
    given = rows_of(Attendance, session_id=date.session_id).first(user_id=act.author.pk)
    row = given or Attendance(session_id=date.session_id, user=act.author)
    row.minute, row.answer = minute, reply
    row.save()
    act.say(phrase(_("About the next game: “%(answer)s”"), answer=Attendance.Answer(reply).label), link=PAGE)


@action("sessions.pin", gm_only=True)
def pin_note(act: Act, *, note_id: str) -> None:
    note, plan = note_for(act.viewer, note_id), pinned(act.viewer)
    if any(each.note_id == note_id for each in plan):
        raise Refusal(_("This note is in the plan already."))
    if len(plan) >= MOST_PINNED:
        raise Refusal(phrase(_("A plan holds at most %(most)s notes."), most=MOST_PINNED))
    PlanNote.objects.create(campaign=act.campaign, note=note, position=plan[-1].position + 1 if plan else 0)
    act.say(phrase(_("Added to the plan: %(title)s"), title=note), GM)


def _in_plan(plan: list[PlanNote], note_id: str) -> PlanNote:
    for each in plan:
        if each.note_id == note_id:
            return each
    raise Http404


@action("sessions.unpin", gm_only=True)
def unpin_note(act: Act, *, note_id: str) -> None:
    row = _in_plan(pinned(act.viewer), note_id)
    act.say(phrase(_("Taken out of the plan: %(title)s"), title=row.note), GM)
    row.delete()


@action("sessions.raise", gm_only=True)
def raise_note(act: Act, *, note_id: str) -> None:
    plan = pinned(act.viewer)
    row = _in_plan(plan, note_id)
    at = plan.index(row)
    plan.insert(max(at - 1, 0), plan.pop(at))
    for position, each in enumerate(plan):
        if each.position != position:
            each.position = position
            each.save()
    act.say(phrase(_("Moved up in the plan: %(title)s"), title=row.note), GM)


@action("sessions.end", gm_only=True, replayed=False)
def end_session(act: Act, *, number: int, title: str, text: str, kept_ids: list[str] | None = None) -> None:
    """The notes of `kept_ids` stay beside the table, and the rest of the plan goes with the session."""
    session = _open(act, number)
    session.title, session.text, session.ending_id = title, text, act.entry.pk
    session.save()
    Session.objects.create(campaign=act.campaign, number=number + 1)
    for row in pinned(act.viewer):
        if row.note_id not in (kept_ids or ()):
            row.session = session
            row.save()
    told = phrase(_("Session %(number)s is over"), number=number)
    act.say(listed([told, title], ": ") if title else told, tone="good", link=f"{PAGE}{number}/")


@action("sessions.edit_recap", gm_only=True, replayed=False)
def edit_recap(act: Act, *, number: int, title: str, text: str) -> None:
    session = selectors.past_session(act.viewer, number)
    session.title, session.text = title, text
    session.save()
    act.say(phrase(_("The recap of session %(number)s is edited"), number=number), link=f"{PAGE}{number}/")


@transaction.atomic
def mark_recap_read(viewer: Viewer, *, number: int) -> None:
    """It is no part of the game, so it is outside undo."""
    selectors.past_session(viewer, number)
    viewer, _revision = lock(viewer)
    viewer.campaign.memberships.filter(user=viewer.user, recap_read__lt=number).update(recap_read=number)
