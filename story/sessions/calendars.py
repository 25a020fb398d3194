"""A session's date as an iCalendar file (RFC 5545)."""

from django.utils import timezone

from campaigns.models import Entry
from campaigns.viewer import Viewer
from story.sessions.models import Session, SessionDate

_MOVING = ("sessions.schedule", "sessions.cancel", "campaigns.undo", "campaigns.redo")


def _sequence(viewer: Viewer, date: SessionDate) -> int:
    """It must grow when an undo moves the date back too, so it is counted in the journal, not stored."""
    entries = Entry.objects.filter(campaign=viewer.campaign)
    writes = entries.filter(changes__model=date._meta.label_lower, changes__row=date.pk)
    moments = [n for row in writes.values_list("number", "applied", "undone_by__number") for n in row if n]
    since = entries.filter(number__gt=min(moments, default=0), number__lte=max(moments, default=0))
    return since.filter(kind__in=_MOVING, for_players=True).count()


def as_calendar(viewer: Viewer, session: Session, date: SessionDate, address: str) -> bytes:
    from icalendar import Calendar, Event  # it would slow every start

    event, calendar = Event(), Calendar()
    values = {
        "uid": f"{date.uid}@prival",
        "sequence": _sequence(viewer, date),
        "dtstamp": timezone.now(),
        "dtstart": date.starts,
        "dtend": date.ends,
        "summary": f"{viewer.campaign.name}. {session.numbered}",
        "status": "CANCELLED" if date.cancelled else "CONFIRMED",
        "url": address,
    }
    for name, value in (values | ({"location": date.where} if date.where else {})).items():
        event.add(name, value)
    calendar.add("prodid", "-//Prival//Sessions//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return calendar.to_ical()
