"""Horror's stats, skills and their branches, and the labels of its workings."""

from enum import StrEnum, auto


class Stat(StrEnum):
    STRENGTH = auto()
    AGILITY = auto()
    INTELLECT = auto()
    CHARISMA = auto()
    SANITY = auto()


class Skill(StrEnum):
    MELEE = auto()
    SHOOTING = auto()
    THROWING = auto()
    SWIMMING = auto()
    STEALTH = auto()
    LOCKPICKING = auto()
    DRIVING = auto()
    REPAIR = auto()
    ALERTNESS = auto()
    MEDICINE = auto()
    ERUDITION = auto()
    ORIENTATION = auto()
    PERSUASION = auto()
    INTIMIDATION = auto()
    PSYCHOLOGY = auto()
    FORBIDDEN_LORE = auto()
    CONTACT = auto()


class Branch(StrEnum):
    FISTS = auto()
    BLADES = auto()
    LIGHT_ARMS = auto()
    HEAVY_ARMS = auto()
    SURFACE = auto()
    UNDERWATER = auto()
    CONCEALING = auto()
    HIDING = auto()
    DRIVER = auto()
    PILOT = auto()
    MECHANICAL = auto()
    ELECTRICAL = auto()
    SIGHT = auto()
    HEARING = auto()
    HUMANITIES = auto()
    TECHNICAL = auto()
    WILDERNESS = auto()
    CITY = auto()
    ANALYSING = auto()
    CALMING = auto()


Rating = Stat | Skill | Branch  # whatever can be rolled

SKILLS_OF = {
    Stat.STRENGTH: (Skill.MELEE, Skill.SHOOTING, Skill.THROWING),
    Stat.AGILITY: (Skill.SWIMMING, Skill.STEALTH, Skill.LOCKPICKING, Skill.DRIVING),
    Stat.INTELLECT: (Skill.REPAIR, Skill.ALERTNESS, Skill.MEDICINE, Skill.ERUDITION, Skill.ORIENTATION),
    Stat.CHARISMA: (Skill.PERSUASION, Skill.INTIMIDATION, Skill.PSYCHOLOGY),
    Stat.SANITY: (Skill.FORBIDDEN_LORE, Skill.CONTACT),
}
BRANCHES = {
    Skill.MELEE: (Branch.FISTS, Branch.BLADES),
    Skill.SHOOTING: (Branch.LIGHT_ARMS, Branch.HEAVY_ARMS),
    Skill.SWIMMING: (Branch.SURFACE, Branch.UNDERWATER),
    Skill.STEALTH: (Branch.CONCEALING, Branch.HIDING),
    Skill.DRIVING: (Branch.DRIVER, Branch.PILOT),
    Skill.REPAIR: (Branch.MECHANICAL, Branch.ELECTRICAL),
    Skill.ALERTNESS: (Branch.SIGHT, Branch.HEARING),
    Skill.ERUDITION: (Branch.HUMANITIES, Branch.TECHNICAL),
    Skill.ORIENTATION: (Branch.WILDERNESS, Branch.CITY),
    Skill.PSYCHOLOGY: (Branch.ANALYSING, Branch.CALMING),
}
STAT_OF = {skill: stat for stat, skills in SKILLS_OF.items() for skill in skills}
SKILL_OF = {branch: skill for skill, branches in BRANCHES.items() for branch in branches}
_ROLLED: list[Rating] = [*Stat, *Skill, *Branch]
RATINGS = {what.value: what for what in _ROLLED}


class Bonus(StrEnum):
    """What else an item, ability, symptom or wound may change."""

    MAX_HEALTH = auto()
    CARRY = auto()
    SPEED = auto()
    INITIATIVE = auto()
    ALL_CHECKS = auto()
    MELEE_DAMAGE = auto()
    ARMOUR = auto()
    DODGE = auto()
    PARRY = auto()
    QUICK_DRAW = auto()
    QUICK_RELOAD = auto()
    THROW_RANGE = auto()
    RESIST_BLEEDING = auto()
    FIRST_AID = auto()
    NIGHT_HEALING = auto()
    COMPOSURE = auto()


class Why(StrEnum):
    CHECK = auto()
    CHANCE = auto()
    SUCCESS = auto()
    ATTACK = auto()
    PARRY = auto()
    PARRIED = auto()
    DAMAGE = auto()
    WOUND = auto()
    BLEEDING_CHECK = auto()
    QUICK_DRAW = auto()
    THROW = auto()
    THROWN_BACK = auto()
    DISTANCE = auto()
    DIRECTION = auto()
    SCATTER = auto()
    RUNNING = auto()
    INITIATIVE = auto()
    TARGET_AGILITY = auto()
    POOR_LIGHT = auto()
    COVER = auto()
    EXTRA_ACTIONS = auto()
    OVERLOAD = auto()
    MADNESS = auto()
    UNSPECIALISED = auto()
    STAT_POINTS = auto()
    SKILL_POINTS = auto()
    ADVANCE = auto()
    GAIN = auto()
    ABOVE_STAT = auto()
    HEALING = auto()
    STRESS = auto()
    STRESS_EMPTY = auto()
    STRESS_FULL = auto()
    OVERFLOW = auto()
    GREAT_SHOCK = auto()
    LONG_PANIC = auto()
    LONG_CALM = auto()


def skill_of(what: Skill | Branch) -> Skill:
    return SKILL_OF[what] if isinstance(what, Branch) else what


def target(what: Rating | Bonus) -> str:
    """The key under which a source changes this number, or the chance of this check."""
    return f"bonus.{what}" if isinstance(what, Bonus) else f"check.{what}"


def skills_target(stat: Stat) -> str:
    """The key under which a source changes every skill of a stat."""
    return f"skills.{stat}"
