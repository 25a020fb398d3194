"""Radiation sickness (Table 13). The bands replace each other."""

from dataclasses import dataclass

LETHAL_DOSE = 500
BAND_WIDTH = 100


@dataclass(frozen=True)
class Sickness:
    """What is lost while in a band."""

    max_health: int = 0
    strength: int = 0
    endurance: int = 0
    perception: int = 0


_BANDS = (Sickness(), Sickness(10), Sickness(20, 1, 1), Sickness(30, 2, 2, 1), Sickness(50, 3, 3, 2))


def sickness(accumulated: int) -> Sickness:
    return _BANDS[min(accumulated // BAND_WIDTH, len(_BANDS) - 1)]
