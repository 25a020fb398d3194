"""Making a character: starting skills, build, and the budget for gear."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rules.dice import Dice
from rules.explain import Explained, Part, explained
from rules.zone.terms import Skill, Stat, Why

FOCUS_SKILLS = 2
FOCUS_BONUS = 7
MAX_TRAITS = 2
CASH_PER_GEAR_POINT = 100

GOVERNING: dict[Skill, tuple[Stat, ...]] = {
    Skill.UNARMED: (Stat.STRENGTH, Stat.ENDURANCE),
    Skill.BLADES: (Stat.AGILITY, Stat.ENDURANCE),
    Skill.LIGHT_WEAPONS: (Stat.AGILITY, Stat.PERCEPTION),
    Skill.HEAVY_WEAPONS: (Stat.STRENGTH, Stat.PERCEPTION),
    Skill.EXPLOSIVES: (Stat.INTELLECT, Stat.PERCEPTION),
    Skill.SPECIAL_WEAPONS: (Stat.INTELLECT,),
    Skill.SPEECH: (Stat.CHARM, Stat.INTELLECT),
    Skill.SCIENCE: (Stat.INTELLECT, Stat.PERCEPTION),
    Skill.COMPUTERS: (Stat.INTELLECT,),
    Skill.LOCKPICKING: (Stat.AGILITY, Stat.PERCEPTION),
    Skill.REPAIR: (Stat.INTELLECT, Stat.PERCEPTION),
    Skill.MEDICINE: (Stat.INTELLECT,),
    Skill.COOKING: (Stat.INTELLECT,),
    Skill.DRIVING: (Stat.AGILITY, Stat.PERCEPTION),
    Skill.ATHLETICS: (Stat.STRENGTH, Stat.ENDURANCE),
    Skill.SURVIVAL: (Stat.INTELLECT, Stat.ENDURANCE),
    Skill.STEALTH: (Stat.AGILITY, Stat.PERCEPTION),
    Skill.CRAFTING: (Stat.STRENGTH, Stat.INTELLECT, Stat.AGILITY),
    Skill.CONSTRUCTION: (Stat.INTELLECT, Stat.PERCEPTION),
}


@dataclass(frozen=True)
class Budget:
    gear_points: int
    cash: int


STARTING_GEAR = {
    1: Budget(25, 500),
    2: Budget(50, 2000),
    3: Budget(100, 4000),
    4: Budget(200, 6000),
    5: Budget(300, 8000),
    6: Budget(400, 12000),
}


def roll_stats(dice: Dice) -> dict[str, int]:
    return {stat.value: dice.roll(10, stat) for stat in Stat}


def starting_skill(skill: Skill, stats: Mapping[str, int], focus: Collection[str]) -> Explained:
    from_stats = explained(*(Part(stat, stats[stat]) for stat in GOVERNING[skill]))
    return from_stats.plus(Part(Why.FOCUS, FOCUS_BONUS if skill in focus else 0))


def starting_skills(stats: Mapping[str, int], focus: Collection[str]) -> dict[str, int]:
    return {skill.value: starting_skill(skill, stats, focus).total for skill in Skill}


def starting_gear(dice: Dice) -> Budget:
    """Table 3."""
    return STARTING_GEAR[dice.roll(6, Why.STARTING_GEAR)]


def suggested_height(strength: int) -> int:
    return 155 + 3 * strength


def suggested_weight(strength: int) -> int:
    return 50 + 5 * strength
