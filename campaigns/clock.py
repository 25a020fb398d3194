"""Game time. Apps above this one register what passing time does to their rows."""

from collections.abc import Callable

from campaigns.engine import Act

# Called with the act and the seconds that passed, after the clock has moved.
Runner = Callable[[Act, int], None]
RUNNERS: list[Runner] = []


def advance(act: Act, seconds: int) -> None:
    act.campaign.clock.seconds += seconds
    act.campaign.clock.save()
    for run in RUNNERS:
        run(act, seconds)
