"""The clock's work on Horror characters: bleeding, sleep and the timers of stress."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.engine.clock import DAY, Span, Stop
from campaigns.words import phrase
from characters import turns
from characters.actions.health import adjust_health
from characters.horror.actions import harm, mind
from characters.horror.figure import HorrorFigure
from characters.models import Character, Status
from rules.horror.mind import live_through, resumed
from rules.horror.wounds import (
    BLEEDING_SECONDS,
    blood_lost,
    blood_lost_in_fight,
    fatal_loss,
    next_loss,
    night_healing,
)
from rules.protocol import ROUND_SECONDS


def _living(act: Act) -> list[HorrorFigure]:
    """Time stands still for those whose death already waits for the GM's word."""
    active = Character.objects.filter(
        campaign=act.campaign, status=Status.ACTIVE, horror_vitals__isnull=False
    )
    return [figure for figure in HorrorFigure.load(active, act.settings) if not figure.is_dying]


def _next_loss(figure: HorrorFigure, span: Span) -> int | None:
    """It may be overdue, after an undo or a wait at death's door."""
    due = figure.vitals.bleeds_at
    return None if due is None else next_loss(due, span.start)


def brake(act: Act, span: Span) -> Stop | None:
    stops = []
    for figure in _living(act):
        if (first := _next_loss(figure, span)) is not None:
            fatal = fatal_loss(first, figure.health, figure.death_at)
            if fatal <= span.end:
                reason = phrase(_("%(who)s is about to bleed to death."), who=figure)
                stops.append(Stop(max(0, fatal - span.start - 1), reason))
    return min(stops, key=lambda stop: stop.after, default=None)


def _bleed(act: Act, figure: HorrorFigure, first: int, span: Span) -> None:
    if span.in_fight and turns.current().is_fighting(figure.character):
        lost = blood_lost_in_fight(figure.health, figure.death_at, rounds=span.seconds // ROUND_SECONDS)
        next_at = span.end + BLEEDING_SECONDS
    else:
        lost = blood_lost(first, span.end)
        next_at = first + lost * BLEEDING_SECONDS
    if lost:
        harm.bleed(act, figure, min(lost, figure.health - figure.death_at), next_at)


def run(act: Act, span: Span) -> None:
    mornings = range(span.start + DAY, span.end + 1, DAY)[: span.nights] or [span.end] * span.nights
    for figure in _living(act):
        if (first := _next_loss(figure, span)) is not None:
            _bleed(act, figure, first, span)
        elif figure.health < figure.max_health and (healed := span.nights * night_healing(figure.body).total):
            adjust_health(act, figure, healed)
        minds = [resumed(figure.mind.seen(by_gm=by_gm), span.start, act.settings) for by_gm in (True, False)]
        actual, believed = (
            live_through(seen, mornings, span.end, figure.max_madness, act.settings) for seen in minds
        )
        mind.settle(act, figure, actual, believed)
