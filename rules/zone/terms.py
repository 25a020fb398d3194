"""The book's vocabulary. The values are stored in sheets and catalogues, so they never change."""

from enum import StrEnum


class Stat(StrEnum):
    STRENGTH = "strength"
    AGILITY = "agility"
    ENDURANCE = "endurance"
    CHARM = "charm"
    INTELLECT = "intellect"
    PERCEPTION = "perception"
    MENTAL = "mental"
    RESISTANCE = "resistance"


class Skill(StrEnum):
    UNARMED = "unarmed"
    BLADES = "blades"
    LIGHT_WEAPONS = "light_weapons"
    HEAVY_WEAPONS = "heavy_weapons"
    EXPLOSIVES = "explosives"
    SPECIAL_WEAPONS = "special_weapons"
    SPEECH = "speech"
    SCIENCE = "science"
    COMPUTERS = "computers"
    LOCKPICKING = "lockpicking"
    REPAIR = "repair"
    MEDICINE = "medicine"
    COOKING = "cooking"
    DRIVING = "driving"
    ATHLETICS = "athletics"
    SURVIVAL = "survival"
    STEALTH = "stealth"
    CRAFTING = "crafting"
    CONSTRUCTION = "construction"


class Protection(StrEnum):
    BULLET = "bullet"
    TEAR = "tear"
    IMPACT = "impact"
    THERMAL = "thermal"
    ELECTRIC = "electric"
    CHEMICAL = "chemical"
    BLAST = "blast"
    MENTAL = "mental"
    POISON = "poison"
    RADIATION = "radiation"


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXTREME = "extreme"


class Bonus(StrEnum):
    """Derived numbers that items, traits, perks and effects may change."""

    MAX_HEALTH = "max_health"
    MENTAL_ENERGY = "mental_energy"
    LOAD_LIMIT = "load_limit"
    REACTION = "reaction"
    SPEED = "speed"
    ACCURACY = "accuracy"
    FIREARM_DAMAGE = "firearm_damage"
    MELEE_DAMAGE = "melee_damage"
    ALL_CHECKS = "all_checks"
    RESIST_BLEEDING = "resist_bleeding"
    # What the clock runs, with or without rest. Each may be below zero.
    HEALING_PER_DAY = "healing_per_day"
    HEALTH_PER_HOUR = "health_per_hour"
    HEALTH_PER_ROUND = "health_per_round"
    MENTAL_PER_HOUR = "mental_per_hour"
    RADIATION_PER_HOUR = "radiation_per_hour"


class Why(StrEnum):
    """Labels for dice and for the parts of a working."""

    CHECK = "check"
    ACCURACY = "accuracy"
    MODIFIER = "modifier"
    SUCCESS = "success"
    LOCATION = "location"
    SEVERITY = "severity"
    HITS = "hits"
    DAMAGE = "damage"
    XP = "xp"
    INITIATIVE = "initiative"
    STARTING_GEAR = "starting_gear"
    BLEEDING_CHECK = "bleeding_check"
    BLEEDING_SEVERITY = "bleeding_severity"
    BLEEDING_RATE = "bleeding_rate"
    BLEEDING_TURNS = "bleeding_turns"
    REVEAL = "reveal"
    FOCUS = "focus"
    OVERLOAD = "overload"
    SICKNESS = "sickness"
    DARKNESS = "darkness"
    TARGET_AGILITY = "target_agility"
    UNKNOWN_SKILL = "unknown_skill"


_PREFIXES: dict[type, str] = {Stat: "stat.", Skill: "skill.", Protection: "protection.", Bonus: ""}


def target(what: Stat | Skill | Protection | Bonus) -> str:
    """The key under which a modifier changes this number."""
    return _PREFIXES[type(what)] + what.value


def check_target(what: Stat | Skill) -> str:
    """The key under which a modifier changes rolls of this stat or skill, after the cap."""
    return "check." + what.value
