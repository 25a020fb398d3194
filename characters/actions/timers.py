"""Time stands still for a character who is out of play: in the bin, dead, or not yet approved.

Timers are moments on the campaign's clock, so they are put off by as long as the absence lasts.
"""

from django.db.models import Q

from campaigns.engine import Act
from campaigns.engine.clock import Span, Stop
from campaigns.models import Change, Clock, Entry
from characters.game import game_of
from characters.models import Character, Condition, Status


def put_off(act: Act, character: Character, seconds: int) -> None:
    if not seconds:
        return
    for condition in Condition.objects.filter(character=character, expires__isnull=False):
        condition.expires = (condition.expires or 0) + seconds
        condition.save()
    game_of(act.viewer).put_off(character, seconds)


def seconds_since(act: Act, entry: Entry) -> int:
    """How far the clock has moved since this entry took effect."""
    next_move = (
        Change.objects.filter(
            entry__campaign=act.campaign,
            entry__applied__gt=entry.applied,
            entry__undone_by=None,
            model=Clock._meta.label_lower,
        )
        .order_by("entry__applied")
        .first()
    )
    return act.campaign.clock.seconds - next_move.before["seconds"] if next_move and next_move.before else 0


def brake(act: Act, span: Span) -> Stop | None:
    return game_of(act.viewer).brake(act, span)


def pass_time(act: Act, span: Span) -> None:
    game_of(act.viewer).pass_time(act, span)


def hold(act: Act, span: Span) -> None:
    """A fight's few seconds are let go: a write in each round would block the undo of a killing blow."""
    if span.in_fight:
        return
    running = game_of(act.viewer).running_timers
    absent = Character.objects.filter(campaign=act.campaign).exclude(status=Status.ACTIVE)
    for character in absent.filter(Q(conditions__expires__isnull=False) | running).distinct():
        put_off(act, character, span.seconds)
