"""A forecast as the figures and shapes that its template draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from rules.forecast import Estimate, Forecast

FEWEST_COLUMNS = 8


@dataclass(frozen=True)
class Meter:
    """A bar with a whisker. Lengths are whole percents of the bar's width."""

    value: float
    margin: float
    length: int
    low: int
    high: int


def _meter(estimate: Estimate, full: float = 1, unit: int = 100) -> Meter:
    value, margin = estimate.value, estimate.margin
    length, low, high = (
        min(max(round(100 * at / full), 0), 100) for at in (value, value - margin, value + margin)
    )
    return Meter(unit * value, ceil(10 * unit * margin) / 10, length, low, high)


def _columns(lengths: dict[int, int]) -> list[dict[str, int]]:
    tallest = max(lengths.values())
    heights = {rounds: ceil(100 * fights / tallest) for rounds, fights in sorted(lengths.items())}
    return [{"x": rounds - 1, "y": 100 - height, "height": height} for rounds, height in heights.items()]


def charts(forecast: Forecast, party: Sequence[str]) -> dict[str, Any]:
    fates = list(zip(party, forecast.fates, strict=True))
    most = max(fate.ammunition.value + fate.ammunition.margin for fate in forecast.fates)
    deaths = [(name, _meter(fate.dies)) for name, fate in fates]
    falls = [(name, _meter(fate.falls)) for name, fate in fates]
    return {
        "fights": forecast.fights,
        "wins": _meter(forecast.wins),
        "undecided": _meter(forecast.undecided),
        "rounds": _meter(forecast.rounds, unit=1),
        "columns": _columns(forecast.lengths),
        "longest": max(FEWEST_COLUMNS, *forecast.lengths),
        "deaths": deaths,
        "falls": falls if falls != deaths else [],
        "ammunition": [(name, _meter(f.ammunition, most, 1)) for name, f in fates if f.ammunition.value],
    }
