"""The GM's hand on the clock."""

from datetime import datetime

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action, clock
from campaigns.models import Clock
from campaigns.words import phrase


@action("campaigns.pass_time", gm_only=True, amendable=True)
def pass_time(
    act: Act,
    *,
    seconds: int = 0,
    until: str = "",
    rest: str = "",
    sleep: bool = False,
    heedless: bool = False,
) -> int:
    """For `seconds`, or `until` an ISO date. Returns the seconds that really passed."""
    if until:
        seconds = Clock.seconds_at(datetime.fromisoformat(until)) - Clock.seconds_at(act.campaign.clock.now)
    if seconds <= 0:
        raise Refusal(_("Time only runs forward. To go back, set the date or undo in the journal."), "day")
    return clock.step(act, seconds, rest=rest, sleep=sleep, heedless=heedless)


@action("campaigns.set_date", gm_only=True)
def set_date(act: Act, *, moment: str) -> None:
    """Only the calendar changes: whatever had an hour left still has an hour left."""
    row = act.campaign.clock
    row.shift = Clock.seconds_at(datetime.fromisoformat(moment)) - row.seconds
    row.save()
    act.say(phrase(_("The date is set: %(now)s. No time passes."), now=row))
