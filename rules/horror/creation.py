"""The points of a new character, and what skills cost."""

from collections.abc import Mapping

from rules.dice import Dice
from rules.explain import Explained, Part, explained
from rules.horror.settings import Settings
from rules.horror.terms import STAT_OF, Skill, Stat, Why

STAT_POINTS = 21
SKILL_POINTS = 400
SKILL_START = 15
TOP_STAT = 10
TOP_SKILL = 100
TOP_PRICE = 6


def roll_stat_points(dice: Dice) -> int:
    return STAT_POINTS + dice.roll(6, Why.STAT_POINTS)


def roll_skill_points(dice: Dice) -> int:
    return SKILL_POINTS + dice.roll(100, Why.SKILL_POINTS)


def even_stats(points: int) -> dict[str, int]:
    """The points shared as evenly as they go, for a player to start from."""
    each, over = divmod(points, len(Stat))
    return {stat.value: each + (index < over) for index, stat in enumerate(Stat)}


def start_of(skill: Skill, settings: Settings) -> int:
    return settings.sanity_skills_start if STAT_OF[skill] is Stat.SANITY else SKILL_START


def can_buy(skill: Skill, settings: Settings) -> bool:
    return STAT_OF[skill] is not Stat.SANITY or settings.sanity_skills_bought


def starting_skills(settings: Settings) -> dict[str, int]:
    return {skill.value: start_of(skill, settings) for skill in Skill}


def price_of(level: int, settings: Settings) -> int:
    """What the point that brings a skill to this level costs."""
    first_dear = 50 if settings.early_price_bands else 51
    return min(max(1, 2 + (level - first_dear) // 10), TOP_PRICE)


def skill_cost(level: int, settings: Settings, start: int = SKILL_START) -> Explained:
    """One part for each price paid on the way."""
    bought: dict[int, list[int]] = {}
    for point in range(start + 1, level + 1):
        bought.setdefault(price_of(point, settings), []).append(point)
    return explained(
        *(
            Part(Why.SKILL_POINTS, len(points) * price, f"{points[0]}–{points[-1]}: {len(points)} × {price}")
            for price, points in bought.items()
        )
    )


def points_spent(skills: Mapping[str, int], settings: Settings) -> int:
    return sum(skill_cost(skills[skill], settings, start_of(skill, settings)).total for skill in Skill)
