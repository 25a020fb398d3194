"""Game time. Apps above this one register what passing time does to their rows.

A runner is called once, however long the span, after the clock has moved. It loads its own rows, jumps
from one of its events to the next, and tells a short summary. Two spans must leave the same state as one
of their joint length, so a runner keeps fractions or counts from stored moments. It saves only what has
changed, since a needless write blocks the undo of earlier entries.

A brake is asked first. It names the last second of the span that everyone survives, and writes nothing
but the dice that it had to roll to know.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.dateformat import format as date_format
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal
from campaigns.models import Clock
from campaigns.registry import Registry
from campaigns.words import Text, duration, listed, phrase

MINUTE, HOUR, DAY = 60, 3600, 86400
RESTS = {"field": _("In the field"), "safe": _("In a safe place"), "doctor": _("Under a doctor")}


@dataclass(frozen=True)
class Span:
    """A stretch of game time, and how it is spent."""

    start: int  # on the campaign's clock
    seconds: int
    rest: str = ""  # one of RESTS; empty for none
    nights: int = 0  # of sleep, counted at the end of the span
    in_fight: bool = False  # rounds of a fight, in which combatants bleed on their own turns instead

    @property
    def end(self) -> int:
        return self.start + self.seconds


@dataclass(frozen=True)
class Stop:
    after: int  # seconds that may still pass; fewer than the span has
    reason: Text  # for the GM


Runner = Callable[[Act, Span], None]
Brake = Callable[[Act, Span], Stop | None]
RUNNERS = Registry[Runner]()
BRAKES = Registry[Brake]()


def advance(act: Act, seconds: int) -> None:
    """Rounds of a fight. Nothing holds them back."""
    _run(act, Span(act.campaign.clock.seconds, seconds, in_fight=True))


def step(act: Act, seconds: int, *, rest: str = "", sleep: bool = False, heedless: bool = False) -> int:
    """Pass time, stopping short of anyone's death. Returns the seconds that really passed.

    With `sleep` there is a night for each full day, and at least one unless the span is cut short.
    A `heedless` step does not stop; a death then waits for the GM, as in a fight.
    """
    span = Span(act.campaign.clock.seconds, seconds, rest, max(1, seconds // DAY) if sleep else 0)
    if span.end + act.campaign.clock.shift > Clock.LAST_SECOND:
        raise Refusal(_("The calendar ends with the year 9998."))
    stops = [] if heedless else [stop for brake in BRAKES if (stop := brake(act, span))]
    if stop := min(stops, key=lambda stop: stop.after, default=None):
        span = replace(span, seconds=stop.after, nights=stop.after // DAY if sleep else 0)
        act.say(phrase(_("The clock stops short. %(reason)s"), reason=stop.reason), GM, tone="warn")
    if span.seconds:
        _announce(act, span)
        _run(act, span)
    return span.seconds


def _announce(act: Act, span: Span) -> None:
    spent: list[Text] = [lazy(duration, str)(span.seconds)]
    spent += [RESTS[span.rest]] if span.rest else []
    spent += [_("Sleep")] if span.nights else []
    now = date_format(act.campaign.clock.date_at(span.end), "d.m.Y H:i")
    act.say(phrase(_("Time passes: %(spent)s. It is now %(now)s"), spent=listed(spent, " · "), now=now))


def _run(act: Act, span: Span) -> None:
    act.campaign.clock.seconds = span.end
    act.campaign.clock.save()
    for run in RUNNERS:
        run(act, span)
