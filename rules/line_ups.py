"""Finding how many of which creature make a fight easy, fair or deadly."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from functools import cache

from rules.forecast import MOST_FIGHTERS, Entrant, forecast

TRIAL_FIGHTS = 100
MOST_ADDED = 12


class Goal(StrEnum):
    EASY = auto()
    FAIR = auto()
    DEADLY = auto()

    @property
    def band(self) -> tuple[int, int]:
        """The party's chance to win, in percent."""
        return {Goal.EASY: (90, 100), Goal.FAIR: (60, 85), Goal.DEADLY: (15, 45)}[self]

    def missed_by(self, wins: float) -> float:
        low, high = self.band
        return max(low - 100 * wins, 100 * wins - high, 0)


def _best_count(
    present: Sequence[Entrant], foe: Entrant, goal: Goal, has_time: Callable[[], bool]
) -> tuple[float, int]:
    """How far the best number of this foe is from the goal, and that number."""

    @cache
    def wins(count: int) -> float:
        return forecast([*present, *[foe] * count], TRIAL_FIGHTS, has_time).wins.value

    counts, aim = range(1, min(MOST_ADDED, MOST_FIGHTERS - len(present)) + 1), sum(goal.band) / 200
    too_many = bisect_left(counts, True, key=lambda count: wins(count) < aim)
    around = counts[max(too_many - 1, 0) : too_many + 1]
    count = min(around, key=lambda count: (goal.missed_by(wins(count)), abs(wins(count) - aim)))
    return goal.missed_by(wins(count)), count


def suggest(
    present: Sequence[Entrant],
    candidates: Sequence[Entrant],
    goal: Goal,
    has_time: Callable[[], bool] = lambda: True,
) -> tuple[int, int]:
    """The index and number of the first candidate that can meet the goal, or else of the closest."""
    tried: list[tuple[float, int, int]] = []
    for index, foe in enumerate(candidates):
        miss, count = _best_count(present, foe, goal, has_time)
        if tried and not has_time():
            break  # its trials were cut short
        tried.append((miss, index, count))
        if not miss:
            break
    _, index, count = min(tried)
    return index, count
