"""Experience and levels (Table 5, continued without a top)."""

from math import isqrt

MAX_SKILL_POINTS = 14


def xp_for_level(level: int) -> int:
    return 500 * level * (level + 1) - 1000


def level_for_xp(xp: int) -> int:
    # The largest L with L(L + 1) ≤ (xp + 1000) / 500.
    return (isqrt(4 * ((xp + 1000) // 500) + 1) - 1) // 2


def skill_points_per_level(intellect: int) -> int:
    return min(2 * intellect, MAX_SKILL_POINTS)
