"""What a new level gives, and what perks and traits ask of a character."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rules.zone.terms import Skill, Stat, target

POINTS_IN_A_SKILL = 5
POINTS_IN_A_FOCUS_SKILL = 7
TOP_SKILL = 100
PERKS_OPEN_AT = 25
LEVEL = "level"
REPUTATION = "reputation"


@dataclass(frozen=True)
class Requirement:
    key: str
    bound: int
    is_ceiling: bool = False

    def met_by(self, standing: Mapping[str, int]) -> bool:
        have = standing.get(self.key, 0)
        return have <= self.bound if self.is_ceiling else have >= self.bound


def room_in(skill: str, skills: Mapping[str, int], focus: Collection[str]) -> int:
    """How many of one level's points a skill can take. One that is not yet known takes none."""
    if skill not in skills:
        return 0
    return min(POINTS_IN_A_FOCUS_SKILL if skill in focus else POINTS_IN_A_SKILL, TOP_SKILL - skills[skill])


def standing_of(
    stats: Mapping[str, int], skills: Mapping[str, int], level: int, reputation: int
) -> dict[str, int]:
    """The numbers that requirements are measured against: one's own, with no gear, effects or perks."""
    return {
        **{target(Stat(name)): value for name, value in stats.items()},
        **{target(Skill(name)): value for name, value in skills.items()},
        LEVEL: level,
        REPUTATION: reputation,
    }


def requirements(at_least: Mapping[str, int], at_most: Mapping[str, int]) -> list[Requirement]:
    return [
        *(Requirement(key, bound) for key, bound in at_least.items()),
        *(Requirement(key, bound, is_ceiling=True) for key, bound in at_most.items()),
    ]
