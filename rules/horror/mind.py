"""Stress and madness. Stress runs from 0, panic, to 10, calm; madness fills up from 0."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.explain import Explained, Part, explained
from rules.horror.settings import Settings
from rules.horror.terms import Why

TOP_STRESS = 10
USUAL_STRESS = 5
GREAT_SHOCK = 5
STAGES = 5
PANIC_BELOW = 3
CALM_FROM = 8


@dataclass(frozen=True)
class Timer:
    why: Why
    seconds: int  # it fires once the spell has lasted longer than this
    madness: int


PANIC = Timer(Why.LONG_PANIC, 3 * 3600, +1)
CALM = Timer(Why.LONG_CALM, 8 * 3600, -1)


@dataclass(frozen=True)
class Mind:
    stress: int = USUAL_STRESS
    madness: int = 0
    since: int = 0  # when the present spell of panic or calm began, on the campaign's clock
    fired: int = 0  # how often its timer has fired


@dataclass(frozen=True)
class Shift:
    mind: Mind
    madness: Explained  # the change
    trauma: bool = False


def stage_of(madness: int, most: int) -> int:
    """Each full fifth of the scale."""
    return min(madness * STAGES // most, STAGES)


def timer_at(stress: int) -> Timer | None:
    return PANIC if stress < PANIC_BELOW else CALM if stress >= CALM_FROM else None


def with_stress(mind: Mind, stress: int, now: int) -> Mind:
    """Moving within a band leaves its spell unbroken."""
    if timer_at(stress) is timer_at(mind.stress):
        return replace(mind, stress=stress)
    return replace(mind, stress=stress, since=now, fired=0)


def _maddened(mind: Mind, change: Explained, most: int, trauma: bool = False) -> Shift:
    change = change.held(-mind.madness, most - mind.madness)
    return Shift(replace(mind, madness=mind.madness + change.total), change, trauma)


def shift_stress(mind: Mind, change: int, most: int, now: int = 0) -> Shift:
    """A shock (below zero) or a comfort. `most` is the length of the madness scale."""
    reached, madness, trauma = mind.stress + change, explained(), change <= -GREAT_SHOCK
    if reached <= 0 < mind.stress:
        madness = madness.plus(Part(Why.STRESS_EMPTY, 2))
    if reached >= TOP_STRESS > mind.stress:
        madness = madness.plus(Part(Why.STRESS_FULL, -2))
    stress = min(max(reached, 0), TOP_STRESS)
    madness = madness.plus(Part(Why.OVERFLOW, stress - reached), Part(Why.GREAT_SHOCK, int(trauma)))
    return _maddened(with_stress(mind, stress, now), madness, most, trauma)


def felt(change: int, composure: int) -> int:
    """Composure softens a shock, though never to nothing; below zero it deepens one."""
    return min(change + composure, -1) if change < 0 else change


def spell(stress: int, seconds: int, settings: Settings, fired: int = 0) -> Explained:
    """What an unbroken spell of this length does to madness, beyond the times it has already `fired`."""
    timer = timer_at(stress)
    if timer is None:
        return explained()
    periods = max(seconds - 1, 0) // timer.seconds
    due = (periods if settings.timers_repeat else min(periods, 1)) - fired
    return explained().plus(Part(timer.why, max(due, 0) * timer.madness))


def next_firing(mind: Mind, settings: Settings) -> int | None:
    timer = timer_at(mind.stress)
    if timer is None or (mind.fired and not settings.timers_repeat):
        return None
    return mind.since + (mind.fired + 1) * timer.seconds + 1


def resumed(mind: Mind, now: int, settings: Settings) -> Mind:
    """A timer that should have fired by `now` was not running. It starts its present period afresh."""
    timer, due = timer_at(mind.stress), next_firing(mind, settings)
    return replace(mind, since=now - mind.fired * timer.seconds) if timer and due and due <= now else mind


def _run_timer(mind: Mind, now: int, most: int, settings: Settings) -> Shift:
    change = spell(mind.stress, now - mind.since, settings, mind.fired)
    return _maddened(replace(mind, fired=mind.fired + abs(change.total)), change, most)


def _slept(mind: Mind, now: int, settings: Settings) -> Mind:
    """A night's sleep moves stress toward the middle, from either side."""
    step = min(max(USUAL_STRESS - mind.stress, -settings.night_steadies), settings.night_steadies)
    return with_stress(mind, mind.stress + step, now)


def live_through(mind: Mind, mornings: Sequence[int], end: int, most: int, settings: Settings) -> Shift:
    """The timers up to `end`, with a night's sleep ending at each of `mornings`."""
    change = explained()
    for morning in mornings[:USUAL_STRESS]:  # by then stress has reached the middle, if it moves at all
        shift = _run_timer(mind, morning, most, settings)
        mind, change = _slept(shift.mind, morning, settings), change.plus(*shift.madness.parts)
    shift = _run_timer(mind, end, most, settings)
    return Shift(shift.mind, change.plus(*shift.madness.parts))
