"""The sessions, the next date, and who will come. Every member may know all of it."""

from dataclasses import dataclass
from datetime import datetime

from django.http import Http404
from django.utils import timezone

from campaigns.memory import remembered, remembered_as_is, rows_of
from campaigns.models import Entry, Role, User
from campaigns.selectors.journal_filters import Stretch
from campaigns.selectors.members import members_for
from campaigns.selectors.waiting import viewers_of
from campaigns.viewer import Viewer
from story.sessions.models import Attendance, Session, SessionDate


@dataclass(frozen=True)
class Upcoming:
    session: Session
    date: SessionDate | None
    answers: list[tuple[str, str]]  # each player's name and answer, which is empty until they give one
    own_answer: str

    @property
    def is_ahead(self) -> bool:
        return self.date is not None and self.date.ends > timezone.now()


def all_sessions(viewer: Viewer) -> list[Session]:
    return sorted(rows_of(Session, campaign_id=viewer.campaign.pk).all(), key=lambda each: each.number)


def past_sessions(viewer: Viewer) -> list[Session]:
    """The latest first."""
    return [each for each in reversed(all_sessions(viewer)) if each.ending_id]


def past_session(viewer: Viewer, number: int) -> Session:
    for each in past_sessions(viewer):
        if each.number == number:
            return each
    raise Http404


def open_session(viewer: Viewer) -> Session:
    """The one in play, or the next. The very first is unsaved until something is written to it."""
    known = all_sessions(viewer)
    if known and not known[-1].ending_id:
        return known[-1]
    return Session(campaign_id=viewer.campaign.pk, number=known[-1].number + 1 if known else 1)


def date_of(session: Session) -> SessionDate | None:
    """Even a cancelled one."""
    return None if session._state.adding else rows_of(SessionDate, session_id=session.pk).first()


def latest_date(viewer: Viewer) -> SessionDate | None:
    """The next date is likely to have its hour, length and place."""
    return next(filter(None, map(date_of, reversed(all_sessions(viewer)))), None)


@remembered
def upcoming(viewer: Viewer) -> Upcoming:
    session = open_session(viewer)
    date = date_of(session)
    if date is None or date.cancelled:
        return Upcoming(session, None, [], "")
    rows = rows_of(Attendance, session_id=session.pk).where(minute=date.minute)
    given = {each.user_id: each.answer for each in rows}
    players = (member.user for member in members_for(viewer) if member.role == Role.PLAYER)
    answers = [(str(user), given.get(user.pk, "")) for user in players]
    return Upcoming(session, date, answers, given.get(viewer.user.pk, ""))


def dates_ahead(user: User) -> list[tuple[Viewer, Upcoming]]:
    """In all their campaigns, the soonest first."""
    ahead = [(viewer, coming) for viewer in viewers_of(user) if (coming := upcoming(viewer)).is_ahead]
    return sorted(ahead, key=lambda pair: pair[1].date.minute if pair[1].date else 0)


def played_on(viewer: Viewer) -> dict[int, datetime]:
    """By number: when a past session began or, if it had no date or was played before it, when it ended."""
    past = Session.objects.filter(campaign=viewer.campaign, ending__isnull=False)
    played = dict(past.values_list("number", "ending__created"))
    for date in SessionDate.objects.filter(session__in=past, cancelled=False).select_related("session"):
        played[date.session.number] = min(date.starts, played[date.session.number])
    return played


@remembered_as_is
def stretches(viewer: Viewer) -> list[Stretch]:
    """The latest first. Before any has ended, the whole journal is one session."""
    known = all_sessions(viewer)
    afters = [None, *(each.ending_id for each in known)]
    found = [
        Stretch(str(each.number), str(each), after, each.ending_id)
        for each, after in zip(known, afters, strict=False)
    ]
    return found[::-1] if any(afters) else []


def since_the_last(viewer: Viewer) -> int:
    """The number of the entry after which the open session began."""
    last = [each.ending_id for each in past_sessions(viewer)[:1]]
    return Entry.objects.filter(pk__in=last).values_list("number", flat=True).first() or 0


@remembered_as_is
def unread_recap(viewer: Viewer) -> Session | None:
    """The last session, if its recap has yet to open by itself for this player."""
    if not viewer.awaits_turns or not (past := past_sessions(viewer)) or not past[0].text:
        return None
    seat = viewer.campaign.memberships.filter(user=viewer.user, recap_read__lt=past[0].number)
    return past[0] if seat.exists() else None
